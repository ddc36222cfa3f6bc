/// Lints content: finds definitions that are valid but probably not what the author meant.
#pragma once

#include "content/content.h"
#include "content/loading/content_pack.h"

namespace totality {

/// Adds warnings for definitions that cannot work as written, fields that the simulation ignores, missing models and
/// sounds, and mods that overlap. `content` is what `packs` resolve to. Each subject has a file in audit/.
void audit(const Content& content, std::span<const ContentPack> packs, Diagnostics& diagnostics);

/// Converts diagnostics to the list that `check --json` prints.
Value findings_as_value(std::span<const Diagnostics::Diagnostic> entries);

} // namespace totality
