/// Applies `remove = true`. Before anything is decoded, it takes out the definition's files and whatever refers to it.
#pragma once

#include "content/loading/content_pack.h"

namespace totality {

/// Returns the packs without the removed definitions, or none if no file removes any. A reference to one is cleared, a
/// row of a list that has one is dropped, and a definition that cannot do without it is removed too. A definition that
/// extends one still inherits from it.
std::optional<std::vector<ContentPack>> without_removed_definitions(std::span<const ContentPack> packs,
                                                                    Diagnostics& diagnostics);

} // namespace totality
