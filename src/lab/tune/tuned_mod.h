/// Turns tuned values into edits, or into a mod.
#pragma once

#include "content/authoring/pending_edits.h"
#include "lab/tune/tuner.h"

namespace totality {

/// Writes the values into one of the packs. Throws BadCommand and UnloadableContent.
void apply_tuned_values(std::span<const TunedValue> values, PendingEdits& edits, std::size_t pack);

/// Writes a mod that loads after `packs` and sets the values. If a different mod is already at that path, it is first
/// renamed to `previous-mod`.
void write_tuned_mod(std::span<const TunedValue> values, std::vector<ContentPack> packs,
                     const std::filesystem::path& mod);

} // namespace totality
