/// Validates loaded terrain and builds, after their field ranges have been checked. Each function throws `Unsound`.
#pragma once

#include "content/build.h"
#include "world/terrain.h"

namespace totality {

void check_terrain(const Terrain& terrain);

/// Checks that the build's items are sorted, and that each is at a level that exists.
void check_ranks(const Build& build, const Content& content);

/// Also checks that the build begins with the given character.
void check_build(const Build& build, Id<CharacterDef> character, const Content& content);

} // namespace totality
