/// Checks the packs' translations, and that the fonts can draw their text.
#pragma once

#include "content/content.h"
#include "content/loading/content_pack.h"

namespace totality {

/// Reports each entry that is broken, which the game would show in English, and warns as `check_characters` does.
void check_translations(const Content& content, std::span<const ContentPack> packs, Diagnostics& diagnostics);

/// Warns of each text in a definition that has a character which no font has.
void check_characters(const Content& content, std::span<const ContentPack> packs, Diagnostics& diagnostics);

} // namespace totality
