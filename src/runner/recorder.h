/// Records a run as replay chunks. Each holds the commands and track of a span of steps, and ends at a checkpoint.
#pragma once

#include "protocol/record.h"
#include "runner/run.h"
#include "store/archive.h"
#include "store/track.h"

namespace totality {

/// A chunk's metadata, which can be read without reading its commands or track.
struct ReelHeading {
    int simulation = simulation_version;
    Tick from;
    Tick to;
    int steps = 0;
    std::uint64_t state_hash = 0; ///< after the last step
    std::vector<Bookmark> bookmarks;
    bool reloaded = false; ///< starts the next content revision; this chunk and later ones cannot be verified

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::simulation>("simulation"),
                          field<&S::from>("from"),
                          field<&S::to>("to"),
                          field<&S::steps>("steps"),
                          field<&S::state_hash>("state_hash"),
                          field<&S::bookmarks>("bookmarks"),
                          field<&S::reloaded>("reloaded")};
    }
};

struct Reel {
    ReelHeading heading;
    std::vector<Command> commands; ///< ordered by step, then by player
    Footage footage;
    std::shared_ptr<const State> last; ///< hashed only when the chunk is serialized
};

/// Does only work that is cheap enough for a frame. `serialize_chunk` does the rest, and may run on another thread.
class Recorder {
public:
    static constexpr int steps_a_reel = 10 * ticks_per_second;

    /// The run must outlive the recorder.
    explicit Recorder(const Run& run);

    /// Call after each step.
    void note(std::span<const Command> commands, const Events& events);

    bool is_full() const { return reel_.heading.steps >= steps_a_reel; }
    bool is_empty() const { return reel_.heading.steps == 0; }

    /// Ends the current chunk and starts another. Copies the state unless the caller supplies a copy.
    Reel cut(std::shared_ptr<const State> copy = {});

private:
    void begin();
    void add_beat(const Events& events);
    void add_still();

    const Run& run_;
    Reel reel_;
    int terrain_revision_ = 0;
};

/// Returns the chunk's three archive sections: header, commands and track.
std::string sealed_reel(Reel reel);

std::vector<Bookmark> bookmarks_in(std::span<const ReelHeading> headings);
/// The chunks before the first content reload.
std::span<const ReelHeading> verifiable_part(std::span<const ReelHeading> headings);

/// Both throw BadFile.
std::vector<ReelHeading> read_headings(const Archive& replay);
std::vector<Command> read_commands(const Archive& replay, std::size_t reel);

} // namespace totality
