/// Builds a content pack from a single TOML text of `[KIND.ID]` tables.
#pragma once

#include "content/loading/content_pack.h"

namespace totality {

/// The result is what a mod folder would give if each table were a file of its own.
ContentPack pack_from_toml(const std::string& toml, const std::string& file, Diagnostics& diagnostics);

} // namespace totality
