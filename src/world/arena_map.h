/// Generates an open arena from a seed: paths, groups of props with room to pass between them, water, and a border.
#pragma once

#include "world/terrain.h"
#include <span>

namespace totality {

/// `extra_paths` are kept clear in addition to the generated paths.
Terrain generate_terrain(const TerrainDef& def, const Catalog<PropDef>& props, std::uint64_t seed,
                         std::span<const Capsule> extra_paths = {});

} // namespace totality
