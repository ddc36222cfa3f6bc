/// Renames a definition's id, and updates every reference to it.
#pragma once

#include "content/authoring/draft.h"
#include "schema/directory.h"

namespace totality {

/// Each returns an error message, or an empty string if the id is acceptable.
std::string fault_in_new_id(const Directory& directory, const DefName& def);
std::string fault_in_rename(const Draft& draft, const Directory& directory, const DefName& def,
                            const std::string& new_id);

/// Adds edits that move every file with that id and update every reference to it, in every pack. Text that merely
/// equals the id is left alone. Each mod that has such a file records the rename in its mod.toml, so that its players'
/// profiles can follow.
void draft_rename(Draft& draft, const std::string& kind, const std::string& id, const std::string& new_id);

} // namespace totality
