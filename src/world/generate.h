/// Makes an open arena from a seed: worn paths, groups of props with room to pass between them, and a border.
#pragma once

#include "world/terrain.h"

namespace totality {

Terrain generate_terrain(const TerrainDef& def, const Catalog<PropDef>& props, std::uint64_t seed);

} // namespace totality
