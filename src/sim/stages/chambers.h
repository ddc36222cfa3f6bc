/// The run-time state of one dungeon room, and its interactables: puzzles, shop items and the fountain.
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

/// Scrambles the puzzle from its solved state, so it is always solvable.
Chamber furnish(const Room& room, const RoomDef& def, Random& random);

/// Advances the puzzle by one tick. Returns whether it is solved, which is always true for a room without one.
bool work_puzzle(Chamber& chamber, const Room& room, const Stagehands& hands);

/// Advances the shop and the fountain by one tick. The fountain restores `heal_fraction` of each player's health.
void work_comforts(Chamber& chamber, float fountain_share, const Stagehands& hands);

void add_rays(const Chamber& chamber, const Room& room, const RoomDef& def, std::vector<Capsule>& rays);

} // namespace totality
