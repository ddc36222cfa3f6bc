/// Finds and restores the large assets that are stored separately from their definitions. See `AssetData`.
#pragma once

#include "content/content.h"

#include <functional>

namespace totality {

/// Sorted by digest, without duplicates or missing assets.
std::vector<AssetData> external_assets(const Content& content);

/// Replaces each missing asset with what `find` returns for its digest, provided that the digests match.
void restore_assets(Content& content, const std::function<AssetData(Hash)>& find);

bool has_missing_assets(const Content& content);

} // namespace totality
