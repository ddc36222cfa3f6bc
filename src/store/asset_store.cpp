#include "store/asset_store.h"

#include "content/assets/asset.h"
#include "schema/describe.h"

namespace totality {

void AssetStore::put(const AssetData& asset) const {
    const std::filesystem::path path = path_of(asset.digest());
    std::error_code absent;
    if (file_size(path, absent) == asset.bytes().size()) return;
    make_folder(folder_.parent_path(), Permissions::owner_only);
    make_folder(folder_, Permissions::owner_only);
    AtomicFile file{path};
    file.append(asset.bytes());
    file.commit();
}

AssetData AssetStore::get(Hash digest) const {
    Diagnostics ignored;
    AssetData asset{read_bytes(path_of(digest), 2 * max_asset_bytes, "", ignored).value_or("")};
    return asset.digest() == digest ? asset : AssetData{};
}

void AssetStore::remove(Hash digest) const {
    std::error_code ignored;
    std::filesystem::remove(path_of(digest), ignored);
}

std::string asset_sections(std::span<const AssetData> assets) {
    std::string sections;
    for (const AssetData& asset : assets)
        sections += encode_section(suspended_format, Section::asset, pack(ByteString{std::string{asset.bytes()}}));
    return sections;
}

std::vector<AssetData> embedded_assets(const Archive& archive) {
    std::vector<AssetData> assets;
    std::size_t total = 0;
    for (std::size_t i = 0; i < archive.count(Section::asset); ++i) {
        total += assets.emplace_back(archive.read(Section::asset, i, unpack<ByteString>).bytes).bytes().size();
        if (total > 2 * asset_budget) archive.throw_damaged("its assets are larger than any game's");
    }
    return assets;
}

std::string with_assets(std::string archive, std::span<const AssetData> assets) {
    // They go first, because the last section is what shows that a file is whole.
    archive.insert(std::min(archive_header(suspended_format).size(), archive.size()), asset_sections(assets));
    return archive;
}

} // namespace totality
