/// Makes a profile's rows follow the ids that mods have renamed. Each rename is followed once, so an old id can be
/// used again for something new.
#pragma once

#include "content/renames.h"
#include "store/database.h"

namespace totality {

/// Whether the content has any that the profile has not followed.
bool has_new_renames(Database& database, const Content& content);

/// How the content's ids map to the profile's.
IdMap id_map_of(Database& database, const Content& content);

/// Follows those of the content's renames that are new to the profile, within the caller's write transaction.
/// Returns how the content's ids then map to the profile's.
IdMap follow_renames(Database& database, const Content& content);

} // namespace totality
