/// Large assets, kept once each in a folder, for all the saves and replays that use them.
#pragma once

#include "store/archive.h"

#include "schema/asset_data.h"

namespace totality {

class AssetStore {
public:
    /// The store that serves the replays in this folder.
    static AssetStore beside(const std::filesystem::path& replays) { return AssetStore{replays / "assets"}; }

    /// Does nothing if it is already there. Throws `WriteError`.
    void put(const AssetData& asset) const;
    /// Returns an empty asset if it is absent or damaged.
    AssetData get(Hash digest) const;
    void remove(Hash digest) const;

private:
    explicit AssetStore(std::filesystem::path folder) : folder_(std::move(folder)) {}
    std::filesystem::path path_of(Hash digest) const { return folder_ / (digest.text() + ".asset"); }

    std::filesystem::path folder_;
};

/// The sections that carry these assets inside an archive of either format.
std::string asset_sections(std::span<const AssetData> assets);
std::vector<AssetData> embedded_assets(const Archive& archive);
/// Adds assets to the bytes of a whole archive.
std::string with_assets(std::string archive, std::span<const AssetData> assets);

} // namespace totality
