#include "runner/replay_export.h"

#include "content/loading/content_assets.h"
#include "runner/snapshot.h"
#include "store/asset_store.h"

namespace totality {

std::string self_contained_replay(const Archive& replay) {
    std::vector<AssetData> carried = embedded_assets(replay);
    const std::size_t already = carried.size();
    for (std::size_t revision = 0; revision < replay.count(Section::content); ++revision)
        for (const AssetData& asset : external_assets(*read_content(replay, {}, revision)))
            if (std::ranges::count(carried, asset.digest(), &AssetData::digest) == 0) carried.push_back(asset);
    // A file of version 1 holds all its assets in its content.
    return replay.version() == 1 ? replay.bytes() : with_assets(replay.bytes(), std::span{carried}.subspan(already));
}

} // namespace totality
