#include "runner/replay_export.h"

#include "content/loading/content_assets.h"
#include "runner/snapshot.h"
#include "schema/read_file.h"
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

ExportedProfile self_contained_profile(Profile& profile) {
    // An export is copied several times in memory, and an import may have at most 1 GiB.
    constexpr std::uintmax_t max_replay_bytes = 256 * mebibyte;
    std::uintmax_t total = 0;
    std::vector<ExportedReplay> replays;
    bool lacks_replays = false;
    for (const RunRecord& run : profile.history()) {
        if (!run.kept) continue;
        try {
            std::string bytes = self_contained_replay(Archive{replay_format, run.replay});
            if (total + bytes.size() > max_replay_bytes) {
                lacks_replays = true;
                continue;
            }
            total += bytes.size();
            replays.push_back({run.save, std::move(bytes)});
        } catch (const FileError&) {
            lacks_replays = true;
        }
    }
    return {profile.serialize(replays), lacks_replays};
}

} // namespace totality
