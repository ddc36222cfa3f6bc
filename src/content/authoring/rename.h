/// Changes an id everywhere.
#pragma once

#include "content/authoring/draft.h"

namespace totality {

/// Drafts the move of every file with that id, and a change to every reference to it, in every layer.
/// Text that only happens to be the same is left alone.
void draft_rename(Draft& draft, const std::string& kind, const std::string& id, const std::string& new_id);

} // namespace totality
