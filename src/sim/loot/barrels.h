/// Breakable barrels that drop loot. There are few, so they are not in the crowd's spatial grid.
#pragma once

#include "sim/director/spawn_placement.h"
#include "sim/loot/pickups.h"

namespace totality {

struct Barrels {
    std::vector<Vec2> positions;
    Tick next_restock;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::positions>("standing"), field<&S::next_restock>("next")};
    }
};

/// Places half of the stage's barrels within view of the start.
Barrels place_initial_barrels(const StageDef& stage, const Terrain& terrain, Random& random);

/// Breaks the barrels that a player touches or that `swept` covers, and drops their loot.
void break_barrels(Barrels& barrels, const BarrelsDef& def, std::span<const Capsule> swept,
                   std::span<const Player> players, std::vector<Pickup>& pickups, const Content& content,
                   Random& random, Events& events);

void restock_barrels(Barrels& barrels, const BarrelsDef& def, const SpawnRing& ring, Tick now, SpawnPlacer& placer);

} // namespace totality
