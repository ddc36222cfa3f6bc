#include "runner/verify_replay.h"

#include "runner/replay_playback.h"
#include "runner/snapshot.h"

#include <fmt/format.h>

namespace totality {

VerifyResult verify_replay(Archive replay, ExecutionOptions execution) {
    const std::vector<ChunkHeader> headers = read_chunk_headers(replay);
    for (const ChunkHeader& header : headers)
        if (header.simulation != simulation_version)
            throw FileError{replay.name(),
                            fmt::format("was recorded with simulation version {}, and this is version {}: "
                                        "it can be watched, but not verified",
                                        header.simulation, simulation_version)};

    const std::shared_ptr<const Content> content = read_content(replay);
    // The file has a state for each chunk that restarts, after the one that it may begin with.
    const bool begins_with_state = replay.count(Section::state) >
                                   static_cast<std::size_t>(std::ranges::count(headers, true, &ChunkHeader::restarts));
    std::size_t states_read = 0;
    std::optional<Run> playing;
    const auto start_from = [&](State state) {
        playing.emplace(*content, RunId{}, std::move(state), RunSummary{}, execution);
    };
    start_from(begins_with_state ? read_state(replay, *content, states_read++)
                                 : new_run(*content, read_run_config(replay, *content)));
    const std::size_t chunk_count = verifiable_part(headers).size();
    for (std::size_t chunk_index = 0; chunk_index < chunk_count; ++chunk_index) {
        const ChunkHeader& header = headers[chunk_index];
        if (header.restarts) start_from(read_state(replay, *content, states_read++));
        Run& run = *playing;
        const std::size_t player_count = run.state().players.size();
        const std::vector<Command> commands = read_commands(replay, *content, chunk_index);
        if (commands.size() != player_count * header.steps)
            replay.throw_damaged(fmt::format("chunk {} has {} commands, but needs {} for each of {} steps", chunk_index,
                                             commands.size(), player_count, header.steps));
        for (std::size_t first = 0; first < commands.size(); first += player_count)
            run.step(std::span{commands}.subspan(first, player_count));

        if (const Hash found = state_hash(run.state()); found.value != header.state_hash || run.now() != header.to)
            throw FileError{replay.name(),
                            fmt::format("checkpoint {} of {}, at tick {} ({:.1f} s), is the first that "
                                        "differs: it recorded {}, and playing it again gives {}",
                                        chunk_index + 1, headers.size(), header.to.count, header.to.seconds(),
                                        Hash{header.state_hash}.text(), found.text())};
    }
    const Run& run = *playing;
    const RunRecord record = read_record(replay);
    if (chunk_count == headers.size() && (record.ticks != run.now() || record.kills != run.state().progress.kills ||
                                          record.score_parts.total() != score_of(run.state(), *content).total()))
        throw FileError{replay.name(),
                        fmt::format("records {} ticks, {} kills and score {}, but playing it again gives {}, {} and {}",
                                    record.ticks.count, record.kills, record.score_parts.total(), run.now().count,
                                    run.state().progress.kills, score_of(run.state(), *content).total())};
    Playback playback{std::move(replay), content};
    for (const ChunkHeader& header : headers) playback.seek(header.to);
    return {chunk_count, run.now(), state_hash(run.state()), chunk_count < headers.size()};
}

} // namespace totality
