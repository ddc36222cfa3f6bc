/// Chooses a dungeon floor's rooms and lays them out on a square grid of cells.
#pragma once

#include "core/random.h"
#include "world/terrain.h"

namespace totality {

struct PlannedRoom {
    Id<RoomDef> kind;
    Tile cell;
    std::size_t parent = 0;
    Tile dir; ///< from its parent's cell
};

struct FloorPlan {
    int side = 0;
    std::vector<PlannedRoom> rooms; ///< the path in order, and then the branches
};

/// No two rooms share a cell, and nothing branches from the boss room. No room repeats while an unused one fits.
FloorPlan plan_floor(const FloorDef& floor, const Catalog<RoomDef>& rooms, Random& random);

} // namespace totality
