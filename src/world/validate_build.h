/// Validates a loaded build, after its field ranges have been checked. Each function throws `CorruptData`.
#pragma once

#include "content/rules/build.h"

namespace totality {

/// Checks that the build's items are sorted, and that each is at a level that exists.
void validate_build_levels(const Build& build, const Content& content);

/// Also checks that the build begins with the given character.
void validate_player_build(const Build& build, Id<CharacterDef> character, const Content& content);

} // namespace totality
