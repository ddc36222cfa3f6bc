/// A flow field toward one goal, covering a square window around it and shared by the horde. A field for wide bodies is
/// offset by half a tile, onto the tile corners; a corner is open if all four tiles that meet there are.
#pragma once

#include "world/terrain.h"

namespace totality {

struct FlowField {
    static constexpr std::uint16_t unreached = 0xFFFF;

    int radius = 0; ///< tiles from the goal to the window's edge
    NavClass nav_class = NavClass::ground;
    Tile goal;
    int terrain_revision = 0;
    CowArray<std::uint16_t> steps; ///< 4-connected distance to the goal
    CowArray<float> visibility;    ///< roughly the fraction of each tile with a straight line to the goal

    bool covers(Tile tile) const { return std::abs(tile.x - goal.x) < radius && std::abs(tile.y - goal.y) < radius; }

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::radius>("reach"), field<&S::nav_class>("passage", derived_field),
                          field<&S::goal>("goal"),    field<&S::terrain_revision>("terrain_revision"),
                          field<&S::steps>("steps"),  field<&S::visibility>("sight")};
    }
};

/// Rebuilds the field, keeping its radius and navigation class. `frontier` is scratch space.
void build_flow_field(FlowField& field, const Terrain& terrain, Vec2 goal, std::vector<std::uint32_t>& frontier);

/// Returns the point to head for: `target` itself if there is a straight line to it, or if the field has no data here.
Vec2 next_point(const FlowField& field, Vec2 from, Vec2 target);

} // namespace totality
