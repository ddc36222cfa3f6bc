/// Finds the assets in loaded content that are stored apart from it.
#pragma once

#include "content/content.h"

#include <functional>

namespace totality {

/// Each once, in the order of their digests. Missing ones are left out.
std::vector<AssetData> assets_stored_apart(const Content& content);

/// Replaces each missing asset with what `find` returns for its digest, unless that is something else or nothing.
void restore_assets(Content& content, const std::function<AssetData(Hash)>& find);

bool has_missing_assets(const Content& content);

} // namespace totality
