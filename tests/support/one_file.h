/// Content written as one file of `[KIND.ID]` tables.
#pragma once

#include "content/mods.h"

namespace totality {

/// As a mod's folder would give it, had each table a file of its own.
Layer layer_from(const std::string& toml, const std::string& file, Diagnostics& diagnostics);

} // namespace totality
