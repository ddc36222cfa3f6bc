/// Records a run in reels: stretches of its Commands and its track, each ending at a checkpoint.
#pragma once

#include "protocol/record.h"
#include "runner/run.h"
#include "store/archive.h"
#include "store/track.h"

namespace totality {

/// What can be known of a reel without reading the rest of it.
struct ReelHeading {
    int simulation = simulation_version;
    Tick from;
    Tick to;
    int steps = 0;
    std::uint64_t state_hash = 0; ///< after the last of them
    std::vector<Bookmark> bookmarks;
    bool reloaded = false; ///< it is of the next edition, and neither it nor any after it can be verified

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
    std::vector<Command> commands; ///< step by step, and within a step seat by seat
    Footage footage;
    std::shared_ptr<const State> last; ///< which is hashed only as the reel is sealed
};

/// Does only what a frame can afford. The rest is `sealed_reel`, which may run on another thread.
class Recorder {
public:
    static constexpr int steps_a_reel = 10 * ticks_per_second;

    /// The run must outlive it.
    explicit Recorder(const Run& run);

    /// After each step.
    void note(std::span<const Command> commands, const Events& events);

    bool is_full() const { return reel_.heading.steps >= steps_a_reel; }
    bool is_empty() const { return reel_.heading.steps == 0; }

    /// Ends the reel here, and begins another. It copies the state, unless it is given a copy.
    Reel cut(std::shared_ptr<const State> copy = {});

private:
    void begin();
    void add_beat(const Events& events);
    void add_still();

    const Run& run_;
    Reel reel_;
    int terrain_revision_ = 0;
};

/// Its three sections.
std::string sealed_reel(Reel reel);

std::vector<Bookmark> bookmarks_in(std::span<const ReelHeading> headings);
/// Those before the first reload.
std::span<const ReelHeading> verifiable_part(std::span<const ReelHeading> headings);

/// Both throw BadFile.
std::vector<ReelHeading> read_headings(const Archive& replay);
std::vector<Command> read_commands(const Archive& replay, std::size_t reel);

} // namespace totality
