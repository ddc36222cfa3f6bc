/// Builds a content pack from a single TOML text of `[KIND.ID]` tables.
#pragma once

#include "content/mods.h"

namespace totality {

/// The result is what a mod folder would give if each table were a file of its own.
Layer layer_from(const std::string& toml, const std::string& file, Diagnostics& diagnostics);

} // namespace totality
