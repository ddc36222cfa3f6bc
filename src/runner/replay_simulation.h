/// Plays a replay's commands through the simulation again, and checks each state hash that it recorded.
#pragma once

#include "runner/replay_recorder.h"
#include "runner/snapshot.h"

namespace totality {

struct OtherSimulationError : FileError {
    OtherSimulationError(const std::string& name, int version);

    int recorded_version;
};

/// Every member throws `FileError`.
class ReplaySimulation {
public:
    /// Refuses a replay from another `simulation_version`. The archive must outlive this.
    explicit ReplaySimulation(const Archive& replay, const std::shared_ptr<const Content>& known = {},
                              ExecutionOptions execution = {});

    /// Takes one step. Returns false, and takes none, at the end or where the content was reloaded.
    bool step();

    const Run& run() const { return *run_; }
    const std::shared_ptr<const Content>& content() const { return content_; }
    const std::vector<ChunkHeader>& headers() const { return headers_; }
    /// How many state hashes have been compared.
    std::size_t checkpoints() const { return chunk_index_; }

    /// The run as it stands, as a new one that is practice.
    SuspendedRun take_over() const;

private:
    void start_from(State state);
    void begin_chunk();
    void end_chunk();

    const Archive& replay_;
    ExecutionOptions execution_;
    std::vector<ChunkHeader> headers_;
    std::shared_ptr<const Content> content_;
    std::unique_ptr<Run> run_;
    std::size_t states_read_ = 0;
    std::size_t chunk_index_ = 0;
    bool is_in_chunk_ = false;
    std::vector<Command> commands_; ///< of the chunk
    std::size_t next_command_ = 0;
};

} // namespace totality
