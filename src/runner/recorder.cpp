#include "runner/recorder.h"

#include "core/match.h"
#include "schema/describe.h"
#include "schema/vet.h"

#include <fmt/format.h>

namespace totality {
namespace {

/// Whether presenting this event needs a part of the view that the event has just changed.
bool needs_a_still(const Event& event) {
    const auto* came = std::get_if<event::Came>(&event);
    return std::holds_alternative<event::Gained>(event) || (came != nullptr && came->moment >= Moment::door_shut);
}

/// Keeps an even sample of each event type, because more than `max_events_per_type` in a tick could not be shown.
/// Always keeps world events, and hits and deaths of elites and bosses.
Events thinned(const Events& events, const Catalog<EnemyDef>& enemies) {
    constexpr std::size_t most_of_a_kind = 24;
    if (events.size() <= most_of_a_kind) return events;
    std::array<std::size_t, std::variant_size_v<Event>> counts{};
    for (const Event& event : events) ++counts[event.index()];
    const auto is_great = [&](const Event& event) {
        return match(
            event, [](const auto&) { return false; },
            [&](const event::EnemyHit& hit) { return enemies[hit.kind].rank != Rank::common; },
            [&](const event::EnemyDied& died) { return enemies[died.kind].rank != Rank::common; },
            [](const event::Came&) { return true; });
    };
    Events kept;
    std::array<std::size_t, counts.size()> owed{};
    for (const Event& event : events) {
        std::size_t& due = owed[event.index()] += most_of_a_kind;
        if (due >= counts[event.index()] || is_great(event)) kept.push_back(event);
        due %= counts[event.index()];
    }
    return kept;
}

std::optional<Milestone> milestone_in(const Event& event) {
    if (std::holds_alternative<event::LevelGained>(event)) return Milestone::level;
    if (std::holds_alternative<event::BossArrived>(event)) return Milestone::boss;
    const auto* gained = std::get_if<event::Gained>(&event);
    return gained != nullptr && gained->gift.as<EvolutionDef>() ? std::optional{Milestone::evolution} : std::nullopt;
}

} // namespace

Recorder::Recorder(const Run& run) : run_(run) {
    begin();
}

void Recorder::begin() {
    reel_ = {{.from = run_.now()}};
    add_beat({});
    add_still();
}

void Recorder::add_beat(const Events& events) {
    Beat& beat = reel_.footage.beats.emplace_back(Beat{run_.now(), {}, thinned(events, run_.content().enemies)});
    for (const Player& player : run_.state().players)
        beat.players.push_back({player.position, angle_of(player.facing), player.health, player.mana,
                                player.dashing(run_.now()), player.hurt_at});
}

void Recorder::add_still() {
    Still& still = reel_.footage.stills.emplace_back(Still{reel_.heading.steps});
    run_.observe(run_.stage().sight_at(run_.now()), still.view);
    thin_out(still);
    if (std::exchange(terrain_revision_, run_.terrain().revision) == run_.terrain().revision && still.beat > 0) return;
    for (const Prop& prop : run_.terrain().props) still.standing.push_back(prop.standing ? 1 : 0);
}

void Recorder::note(std::span<const Command> commands, const Events& events) {
    for (std::size_t seat = 0; seat < run_.state().players.size(); ++seat)
        reel_.commands.push_back(seat < commands.size() ? commands[seat] : Command{});
    ++reel_.heading.steps;
    add_beat(events);
    for (const Event& event : events)
        if (const std::optional<Milestone> milestone = milestone_in(event))
            reel_.heading.bookmarks.push_back({run_.now(), *milestone});
    if (reel_.heading.steps - reel_.footage.stills.back().beat >= steps_a_still ||
        std::ranges::any_of(events, needs_a_still))
        add_still();
}

Reel Recorder::cut(std::shared_ptr<const State> copy) {
    if (reel_.footage.stills.back().beat != reel_.heading.steps) add_still();
    reel_.heading.to = run_.now();
    reel_.last = copy ? std::move(copy) : std::make_shared<const State>(run_.state());
    Reel done = std::move(reel_);
    begin();
    return done;
}

std::string sealed_reel(Reel reel) {
    reel.heading.state_hash = state_hash(*reel.last).value;
    return seal(replay_format, Section::heading, pack(reel.heading)) +
           seal(replay_format, Section::commands, pack(reel.commands)) +
           seal(replay_format, Section::track, pack_track(std::move(reel.footage)));
}

std::vector<ReelHeading> read_headings(const Archive& replay) {
    std::vector<ReelHeading> headings;
    for (std::size_t reel = 0; reel < std::max<std::size_t>(replay.count(Section::heading), 1); ++reel) {
        const ReelHeading heading = replay.read(Section::heading, reel, unpack<ReelHeading>);
        if (heading.from < Tick{} || heading.to < heading.from || (reel > 0 && heading.from != headings.back().to))
            replay.refuse(fmt::format("chunk {} covers ticks {} to {}, which is out of sequence", reel,
                                      heading.from.count, heading.to.count));
        headings.push_back(heading);
    }
    if (replay.count(Section::commands) != headings.size() || replay.count(Section::track) != headings.size())
        replay.refuse(fmt::format("it has {} chunk headers, {} command sections and {} track sections", headings.size(),
                                  replay.count(Section::commands), replay.count(Section::track)));
    if (headings.front().reloaded) replay.refuse("chunk 0 is marked as a content reload");
    return headings;
}

std::vector<Command> read_commands(const Archive& replay, std::size_t reel) {
    return replay.read(Section::commands, reel, unpack<std::vector<Command>>);
}

std::vector<Bookmark> bookmarks_in(std::span<const ReelHeading> headings) {
    std::vector<Bookmark> all;
    for (const ReelHeading& heading : headings)
        all.insert(all.end(), heading.bookmarks.begin(), heading.bookmarks.end());
    return all;
}

std::span<const ReelHeading> verifiable_part(std::span<const ReelHeading> headings) {
    return {headings.begin(), std::ranges::find_if(headings, &ReelHeading::reloaded)};
}

} // namespace totality
