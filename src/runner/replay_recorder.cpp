#include "runner/replay_recorder.h"

#include "core/match.h"
#include "schema/describe.h"
#include "schema/validate.h"
#include "store/crowd_cells.h"

#include <fmt/format.h>

namespace totality {
namespace {

/// Whether presenting this event needs a part of the view that the event has just changed.
bool needs_keyframe(const Event& event) {
    const auto* world_event = std::get_if<event::World>(&event);
    return std::holds_alternative<event::Granted>(event) ||
           (world_event != nullptr && world_event->kind >= WorldEventKind::door_closed);
}

/// Keeps an even sample of each event type, because more than `max_events_per_type` in a tick could not be shown.
/// Always keeps world events, and hits and deaths of elites and bosses.
Events subsample_events(const Events& events, const Catalog<EnemyDef>& enemies) {
    constexpr std::size_t max_events_per_type = 24;
    if (events.size() <= max_events_per_type) return events;
    std::array<std::size_t, std::variant_size_v<Event>> counts{};
    for (const Event& event : events) ++counts[event.index()];
    const auto is_always_kept = [&](const Event& event) {
        return match(
            event, [](const auto&) { return false; },
            [&](const event::EnemyHit& hit) { return enemies[hit.kind].rank != EnemyRank::common; },
            [&](const event::EnemyDied& died) { return enemies[died.kind].rank != EnemyRank::common; },
            [](const event::World&) { return true; });
    };
    Events kept;
    std::array<std::size_t, counts.size()> accumulators{};
    for (const Event& event : events) {
        std::size_t& accumulator = accumulators[event.index()] += max_events_per_type;
        if (accumulator >= counts[event.index()] || is_always_kept(event)) kept.push_back(event);
        accumulator %= counts[event.index()];
    }
    return kept;
}

std::optional<Milestone> milestone_in(const Event& event) {
    if (std::holds_alternative<event::LevelGained>(event)) return Milestone::level;
    if (std::holds_alternative<event::BossSpawned>(event)) return Milestone::boss;
    const auto* gained = std::get_if<event::Granted>(&event);
    return gained != nullptr && gained->grantable.as<EvolutionDef>() ? std::optional{Milestone::evolution}
                                                                     : std::nullopt;
}

} // namespace

ReplayRecorder::ReplayRecorder(const Run& run) : run_(run) {
    begin_chunk();
}

void ReplayRecorder::begin_chunk() {
    chunk_ = {{.from = run_.now()}};
    add_frame({});
    add_keyframe();
}

void ReplayRecorder::restart() {
    begin_chunk();
    chunk_.header.restarts = true;
    chunk_.start_state = std::make_shared<const State>(run_.state());
}

void ReplayRecorder::add_frame(const Events& events) {
    TickFrame& frame =
        chunk_.track.frames.emplace_back(TickFrame{run_.now(), {}, subsample_events(events, run_.content().enemies)});
    for (const Player& player : run_.state().players)
        frame.players.push_back({player.position, angle_of(player.facing), player.health, player.mana,
                                 player.dashing(run_.now()), player.hurt_at});
}

void ReplayRecorder::add_keyframe() {
    Keyframe& keyframe = chunk_.track.keyframes.emplace_back(Keyframe{chunk_.header.steps});
    run_.observe(run_.stage().sight_at(run_.now()), view_);
    store_view(view_, keyframe);
    if (std::exchange(terrain_revision_, run_.terrain().revision) == run_.terrain().revision &&
        keyframe.frame_index > 0)
        return;
    for (const Prop& prop : run_.terrain().props) keyframe.props_standing.push_back(prop.standing ? 1 : 0);
}

void ReplayRecorder::record_step(std::span<const Command> commands, const Events& events) {
    for (std::size_t player_index = 0; player_index < run_.state().players.size(); ++player_index)
        chunk_.commands.push_back(player_index < commands.size() ? quantized(commands[player_index]) : Command{});
    ++chunk_.header.steps;
    add_frame(events);
    for (const Event& event : events)
        if (const std::optional<Milestone> milestone = milestone_in(event))
            chunk_.header.bookmarks.push_back({run_.now(), *milestone});
    if (chunk_.header.steps - chunk_.track.keyframes.back().frame_index >= max_keyframe_interval ||
        std::ranges::any_of(events, needs_keyframe))
        add_keyframe();
}

ReplayChunk ReplayRecorder::end_chunk(std::shared_ptr<const State> copy) {
    if (chunk_.track.keyframes.back().frame_index != chunk_.header.steps) add_keyframe();
    chunk_.header.to = run_.now();
    // Hashing takes no longer than making a copy to hash elsewhere would.
    if (!copy) chunk_.header.state_hash = state_hash(run_.state()).value;
    chunk_.end_state = std::move(copy);
    ReplayChunk done = std::move(chunk_);
    begin_chunk();
    return done;
}

JobStep serialize_chunk_in_steps(ReplayChunk chunk, std::string& out) {
    const auto data = std::make_shared<std::pair<ReplayChunk, Column>>(std::move(chunk), Column{});
    ReplayChunk& kept = data->first;
    Column& track = data->second;
    return in_sequence({single_step([&kept] {
                            if (kept.end_state)
                                kept.header.state_hash = state_hash(*std::exchange(kept.end_state, {})).value;
                        }),
                        kept.start_state ? pack_section_in_steps(replay_format, Section::state, *kept.start_state, out)
                                         : single_step([] {}),
                        pack_section_in_steps(replay_format, Section::chunk_header, kept.header, out),
                        pack_section_in_steps(replay_format, Section::commands, kept.commands, out),
                        pack_track_in_steps(std::move(kept.track), track),
                        encode_section_in_steps(replay_format, Section::track, track, out)},
                       data);
}

std::string serialize_chunk(ReplayChunk chunk) {
    std::string bytes;
    run_to_end(serialize_chunk_in_steps(std::move(chunk), bytes));
    return bytes;
}

std::vector<ChunkHeader> read_chunk_headers(const Archive& replay) {
    std::vector<ChunkHeader> headers;
    for (std::size_t chunk_index = 0; chunk_index < std::max<std::size_t>(replay.count(Section::chunk_header), 1);
         ++chunk_index) {
        const ChunkHeader header = replay.read(Section::chunk_header, chunk_index, unpack<ChunkHeader>);
        const Tick expected = chunk_index > 0 ? headers.back().to : header.from;
        if (header.from < Tick{} || header.to < header.from ||
            (header.restarts ? header.from < expected : header.from != expected))
            replay.throw_damaged(fmt::format("chunk {} covers ticks {} to {}, which is out of sequence", chunk_index,
                                             header.from.count, header.to.count));
        headers.push_back(header);
    }
    if (replay.count(Section::commands) != headers.size() || replay.count(Section::track) != headers.size())
        replay.throw_damaged(fmt::format("it has {} chunk headers, {} command sections and {} track sections",
                                         headers.size(), replay.count(Section::commands),
                                         replay.count(Section::track)));
    if (headers.front().reloaded) replay.throw_damaged("chunk 0 is marked as a content reload");
    return headers;
}

std::vector<Command> read_commands(const Archive& replay, const Content& content, std::size_t chunk_index) {
    return replay.read(Section::commands, chunk_index, content, unpack<std::vector<Command>>);
}

std::vector<Bookmark> bookmarks_in(std::span<const ChunkHeader> headers) {
    std::vector<Bookmark> all;
    for (const ChunkHeader& header : headers) all.insert(all.end(), header.bookmarks.begin(), header.bookmarks.end());
    return all;
}

std::span<const ChunkHeader> verifiable_part(std::span<const ChunkHeader> headers) {
    return {headers.begin(), std::ranges::find_if(headers, &ChunkHeader::reloaded)};
}

} // namespace totality
