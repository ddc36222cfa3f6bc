/// Converts imported models and pictures to and from the compressed `AssetData` that definitions hold.
#pragma once

#include "schema/asset_data.h"

#include <optional>

namespace totality {

/// `T` is `Image`, `ImportedModel`, `SpriteSheet` or `TileArt`.
template <class T> AssetData pack_asset(const T& value);

/// Returns none if the data is absent, missing or invalid. It may have come from a stranger's replay.
template <class T> std::optional<T> unpack_asset(const AssetData& data);

} // namespace totality
