/// Validates loaded terrain, after its field ranges have been checked.
#pragma once

#include "world/terrain.h"

namespace totality {

/// Throws `CorruptData`.
void validate_terrain(const Terrain& terrain);

} // namespace totality
