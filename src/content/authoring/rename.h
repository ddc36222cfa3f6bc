/// Changes an id everywhere.
#pragma once

#include "content/authoring/draft.h"
#include "schema/directory.h"

namespace totality {

/// Each says what is wrong, or nothing.
std::string fault_in_new_id(const Directory& directory, const DefName& def);
std::string fault_in_rename(const Draft& draft, const Directory& directory, const DefName& def,
                            const std::string& new_id);

/// Drafts the move of every file with that id, and a change to every reference to it, in every layer.
/// Text that only happens to be the same is left alone. Each mod that has such a file notes the rename in its
/// mod.toml, so that the profiles of everyone who plays it can follow.
void draft_rename(Draft& draft, const std::string& kind, const std::string& id, const std::string& new_id);

} // namespace totality
