/// Divides an arena into walled wards.
#pragma once

#include "core/random.h"
#include "world/terrain.h"

namespace totality {

/// Walls run between the borders, which are `inner` tiles from the middle. The start is in the middle of a ward.
/// Paths are worn through every opening, so that nothing else comes to stand in one.
void raise_ramparts(Terrain& terrain, const RampartsDef& def, int inner, const Catalog<PropDef>& props, Random& random);

} // namespace totality
