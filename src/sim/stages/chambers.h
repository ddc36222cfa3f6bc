/// What stands in one room of a Descent, and what working it does: puzzles, wares and the fountain.
#pragma once

#include "sim/stages/stagehands.h"
#include "world/dungeon.h"

namespace totality {

struct Chamber {
    bool visited = false;
    bool done = false;
    std::vector<Fixture> fixtures;
    Tick clock_ends; ///< of a timed switch
    int failures = 0;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::visited>("visited"), field<&S::done>("done"), field<&S::fixtures>("fixtures"),
                          field<&S::clock_ends>("clock_ends"), field<&S::failures>("failures")};
    }
};

/// Its puzzle is scrambled from the solved state, so it can be solved again.
Chamber furnish(const Room& room, const RoomDef& def, Random& random);

/// One tick of its puzzle. Returns whether that is solved; a room with none always is.
bool work_puzzle(Chamber& chamber, const Room& room, const Stagehands& hands);

/// One tick of its wares and its fountain, which restores `fountain_share` of everyone's health.
void work_comforts(Chamber& chamber, float fountain_share, const Stagehands& hands);

void add_rays(const Chamber& chamber, const Room& room, const RoomDef& def, std::vector<Capsule>& rays);

} // namespace totality
