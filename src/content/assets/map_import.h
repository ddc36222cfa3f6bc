/// Converts a Tiled map into a room, an arena, or an arena with lanes. One tile is one metre.
#pragma once

#include "content/assets/asset.h"
#include "content/content.h"

namespace totality {

/// Returns the rows of a room's `map`.
std::vector<std::string> read_room(const Asset& asset);
/// Sets the authored map and the size of `terrain`. The origin is the centre of the map.
void read_arena(const Asset& asset, const Catalog<PropDef>& props, TerrainDef& terrain);

/// What a map with lanes has besides its terrain.
struct LaneMapMarkers {
    std::optional<Vec2> cauldron;
    std::vector<std::vector<Vec2>> lanes; ///< the points of each, as drawn
};

/// Like `read_arena`, but the origin is the start tile, and the map may have lanes and a cauldron.
LaneMapMarkers read_lane_map(const Asset& asset, const Catalog<PropDef>& props, TerrainDef& terrain);

} // namespace totality
