/// Keeps the large assets of a profile's saves and replays, once each, for as long as any of them needs one.
#include "content/loading/content_assets.h"
#include "store/asset_store.h"
#include "store/profile.h"

#include <bit>

namespace totality {

void Profile::store_assets(RunId run, const Content& content) {
    if (folder_.empty()) return;
    for (const AssetData& asset : external_assets(content)) {
        const AssetStore store = AssetStore::beside(folder_ / "replays");
        // A file of the right size may still be damaged, but is too large to read at every save.
        if (verified_assets_.insert(asset.digest().value).second && store.get(asset.digest()).bytes().empty())
            store.remove(asset.digest());
        store.put(asset);
        database_.run("INSERT OR IGNORE INTO asset_uses VALUES (?, ?)",
                      {std::bit_cast<std::int64_t>(asset.digest().value), run.bits});
    }
}

void Profile::keep_assets(RunId run, const Content& content) {
    if (!external_assets(content).empty()) write_transaction([&] { store_assets(run, content); });
}

std::vector<AssetData> Profile::assets_of(RunId run) {
    std::vector<AssetData> assets;
    database_.run("SELECT digest FROM asset_uses WHERE run = ?", {run.bits}, [&](Row row) {
        AssetData asset = AssetStore::beside(folder_ / "replays").get({std::bit_cast<std::uint64_t>(row.next_int())});
        if (!asset.bytes().empty()) assets.push_back(std::move(asset));
    });
    return assets;
}

void Profile::pin_assets() {
    database_.run("INSERT OR IGNORE INTO main.asset_uses SELECT digest, 0 FROM main.asset_uses");
}

void Profile::remove_unused_assets() {
    const std::string is_needed =
        "(run = 0 OR run IN (SELECT run FROM runs WHERE has_replay OR save IN (SELECT save FROM reels)))";
    database_.run(("SELECT digest FROM asset_uses GROUP BY digest HAVING NOT max" + is_needed).c_str(), {},
                  [&](Row row) {
                      AssetStore::beside(folder_ / "replays").remove({std::bit_cast<std::uint64_t>(row.next_int())});
                  });
    database_.execute_script("DELETE FROM asset_uses WHERE NOT " + is_needed);
}

} // namespace totality
