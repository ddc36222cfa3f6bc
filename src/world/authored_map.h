/// Builds terrain from an authored map. Everything outside the map is solid, and its edge is lined with border props.
#pragma once

#include "world/terrain.h"

#include <span>

namespace totality {

Terrain build_authored_terrain(const TerrainDef& def, const Catalog<PropDef>& props, std::uint64_t seed,
                               std::span<const Capsule> extra_paths);

} // namespace totality
