/// Chooses a dungeon floor's rooms and lays them out on a square grid of cells.
#pragma once

#include "core/random.h"
#include "world/terrain.h"

namespace totality {

struct PlannedRoom {
    Id<RoomDef> kind;
    Tile cell;              ///< in the grid of rooms, not in terrain tiles
    std::size_t parent = 0; ///< index in `FloorPlan::rooms`; unused for the first room
    Tile dir;               ///< the unit step from its parent's cell
};

struct FloorPlan {
    int side = 0;                   ///< cells along each edge of the grid
    std::vector<PlannedRoom> rooms; ///< the main path from entrance to boss, and then the branches
};

/// No two rooms share a cell, and nothing branches from the boss room. No room repeats while an unused one fits.
FloorPlan plan_floor(const FloorDef& floor, const Catalog<RoomDef>& rooms, Random& random);

} // namespace totality
