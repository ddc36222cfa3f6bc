/// Checks of a map and of builds that were read back, and have been vetted. Each throws Unsound.
#pragma once

#include "content/build.h"
#include "world/terrain.h"

namespace totality {

void check_terrain(const Terrain& terrain);

/// Its gifts are in order, and at levels that they have.
void check_ranks(const Build& build, const Content& content);

/// The same, and it begins with its character.
void check_build(const Build& build, Id<CharacterDef> character, const Content& content);

} // namespace totality
