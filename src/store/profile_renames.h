/// Updates a profile's rows when mods rename content ids. Each rename is applied once, so an old id can be reused for
/// something new.
#pragma once

#include "content/loading/renamed_ids.h"
#include "store/database.h"

namespace totality {

/// Whether the content has renames that the profile has not applied.
bool has_new_renames(Database& database, const Content& content);

/// How the content's ids map to the profile's.
IdMap id_map_of(Database& database, const Content& content);

/// Applies the content's renames that are new to the profile, inside the caller's write transaction. Returns the
/// resulting map from the content's ids to the profile's.
IdMap apply_profile_renames(Database& database, const Content& content);

} // namespace totality
