/// Records a run as replay chunks. Each holds the commands and track of a span of steps, and ends at a checkpoint.
#pragma once

#include "protocol/run_record.h"
#include "runner/run.h"
#include "store/archive.h"
#include "store/replay_track.h"

namespace totality {

/// A chunk's metadata, which can be read without reading its commands or track.
struct ChunkHeader {
    int simulation = simulation_version;
    Tick from;
    Tick to;
    int steps = 0;
    std::uint64_t state_hash = 0; ///< after the last step
    std::vector<Bookmark> bookmarks;
    bool reloaded = false; ///< starts the next content revision; this chunk and later ones cannot be verified
    bool restarts = false; ///< starts from a stored state, since a player joined or this machine missed some steps

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::simulation>("simulation"),
                          field<&S::from>("from"),
                          field<&S::to>("to"),
                          field<&S::steps>("steps"),
                          field<&S::state_hash>("state_hash"),
                          field<&S::bookmarks>("bookmarks"),
                          field<&S::reloaded>("reloaded"),
                          field<&S::restarts>("restarts")};
    }
};

struct ReplayChunk {
    ChunkHeader header;
    std::vector<Command> commands; ///< ordered by step, then by player
    TrackChunk track;
    std::shared_ptr<const State> start_state; ///< only if it restarts
    std::shared_ptr<const State> end_state;   ///< if set, it is hashed when the chunk is serialized
};

/// Does only work that is cheap enough for a frame. `serialize_chunk` does the rest, and may run on another thread.
class ReplayRecorder {
public:
    static constexpr int steps_per_chunk = 10 * ticks_per_second;

    /// The run must outlive the recorder.
    explicit ReplayRecorder(const Run& run);

    /// Call after each step.
    void record_step(std::span<const Command> commands, const Events& events);

    bool is_full() const { return chunk_.header.steps >= steps_per_chunk; }
    bool has_steps() const { return chunk_.header.steps > 0; }
    bool is_empty() const { return !has_steps() && !chunk_.header.restarts; }

    /// Ends the current chunk and starts another. Hashes the state, unless the caller has a copy to hash later.
    ReplayChunk end_chunk(std::shared_ptr<const State> copy = {});
    /// Goes on from a state that no recorded step led to. The current chunk must have no steps.
    void restart();

private:
    void begin_chunk();
    void add_frame(const Events& events);
    void add_keyframe();

    const Run& run_;
    ReplayChunk chunk_;
    View view_; ///< scratch, which keeps its memory between keyframes
    int terrain_revision_ = 0;
};

/// Returns the chunk's archive sections: any state that it starts from, then its header, commands and track.
std::string serialize_chunk(ReplayChunk chunk);
/// The same, as a job that appends them to `out`.
JobStep serialize_chunk_in_steps(ReplayChunk chunk, std::string& out);

std::vector<Bookmark> bookmarks_in(std::span<const ChunkHeader> headers);
/// The chunks before the first content reload.
std::span<const ChunkHeader> verifiable_part(std::span<const ChunkHeader> headers);

/// Both throw `FileError`.
std::vector<ChunkHeader> read_chunk_headers(const Archive& replay);
std::vector<Command> read_commands(const Archive& replay, const Content& content, std::size_t chunk_index);

} // namespace totality
