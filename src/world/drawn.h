/// Makes a map from a drawing. All beyond the drawing is solid, and is lined with the border's props.
#pragma once

#include "world/terrain.h"

#include <span>

namespace totality {

Terrain draw_terrain(const TerrainDef& def, const Catalog<PropDef>& props, std::uint64_t seed,
                     std::span<const Capsule> worn);

} // namespace totality
