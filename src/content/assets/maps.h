/// What a Tiled map means as a room, an arena or the setting of a Vigil's level. One tile is one metre.
#pragma once

#include "content/assets/asset.h"
#include "content/content.h"

namespace totality {

/// The rows of a room's `map`.
std::vector<std::string> read_room(const Asset& asset);
/// Gives `terrain` its drawing and its size, about the middle of the map.
void read_arena(const Asset& asset, const Catalog<PropDef>& props, TerrainDef& terrain);
/// The same about its start, where the hearth stands. Any lanes, cauldron and shrine that are drawn replace the
/// level's.
void read_setting(const Asset& asset, const Catalog<PropDef>& props, VigilLevel& level);

} // namespace totality
