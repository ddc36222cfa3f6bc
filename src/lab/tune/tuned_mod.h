/// Turns tuned values into edits, or into a mod.
#pragma once

#include "content/authoring/pending_edits.h"
#include "lab/tune/tuner.h"

namespace totality {

/// Writes the values into one of the packs. Throws BadCommand and UnloadableContent.
void apply_tuned_values(std::span<const TunedValue> values, PendingEdits& edits, std::size_t pack);

/// Writes a mod that loads after `packs` and has the values. One that is there already is first moved to
/// `previous-mod` beside it, if it differs.
void write_tuned_mod(std::span<const TunedValue> values, std::vector<ContentPack> packs,
                     const std::filesystem::path& mod);

} // namespace totality
