/// Divides an arena into walled sections.
#pragma once

#include "core/random.h"
#include "world/terrain.h"

namespace totality {

/// Walls run between the borders, which are `inner` tiles from the centre. The start is at the centre of a section. A
/// path is added through every opening, so that no prop is later placed in one.
void add_partition_walls(Terrain& terrain, const PartitionWallsDef& def, int inner, const Catalog<PropDef>& props,
                         Random& random);

} // namespace totality
