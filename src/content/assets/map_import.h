/// Converts a Tiled map into a room, an arena or a Defense level. One tile is one metre.
#pragma once

#include "content/assets/asset.h"
#include "content/content.h"

namespace totality {

/// Returns the rows of a room's `map`.
std::vector<std::string> read_room(const Asset& asset);
/// Sets the authored map and the size of `terrain`. The origin is the centre of the map.
void read_arena(const Asset& asset, const Catalog<PropDef>& props, TerrainDef& terrain);
/// Like `read_arena`, but the origin is the start tile, where the base stands. Any lanes, cauldron and shrine on the
/// map replace the level's.
void read_defense_map(const Asset& asset, const Catalog<PropDef>& props, DefenseLevel& level);

} // namespace totality
