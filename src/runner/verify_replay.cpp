#include "runner/verify_replay.h"

#include "runner/replay_playback.h"
#include "runner/replay_simulation.h"

#include <fmt/format.h>

namespace totality {

VerifyResult verify_replay(Archive replay, ExecutionOptions execution) {
    ReplaySimulation simulation{replay, {}, execution};
    while (simulation.step()) {
    }
    const Run& run = simulation.run();
    const std::shared_ptr<const Content>& content = simulation.content();
    const std::vector<ChunkHeader>& headers = simulation.headers();
    const std::size_t chunk_count = simulation.checkpoints();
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
