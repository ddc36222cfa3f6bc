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

std::string self_contained_profile(Profile& profile) {
    // A browser holds several copies of the export in memory at once.
    std::uintmax_t room = 256 * mebibyte;
    std::vector<ExportedReplay> replays;
    for (const RunRecord& run : profile.history()) {
        if (!run.kept) continue;
        try {
            std::string bytes = self_contained_replay(Archive{replay_format, run.replay});
            if (bytes.size() > room) break;
            room -= bytes.size();
            replays.push_back({run.save, std::move(bytes)});
        } catch (const FileError&) {
            continue; // a replay that was deleted or damaged must not prevent a backup of the rest
        }
    }
    return profile.serialize(replays);
}

} // namespace totality
