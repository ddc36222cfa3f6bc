#include "content/loading/content_assets.h"

#include <map>

namespace totality {
namespace {

template <class C, class Visit> void for_each_asset(C& content, Visit visit) {
    for (auto& model : content.models.defs) {
        visit(model.mesh);
        visit(model.sheet);
    }
    for (auto& sound : content.sounds.defs) visit(sound.samples);
    for (auto& music : content.music.defs) visit(music.recording);
    for (auto& stage : content.stages.defs) visit(stage.terrain.tile_art);
    for (auto& rules : content.rule_sets.defs) {
        visit(rules.title.logo_image);
        visit(rules.title.icon_image);
    }
}

} // namespace

std::vector<AssetData> external_assets(const Content& content) {
    std::vector<AssetData> assets;
    for_each_asset(content, [&](const AssetData& asset) {
        if (asset.is_external() && !asset.is_missing()) assets.push_back(asset);
    });
    const auto digest = [](const AssetData& asset) { return asset.digest().value; };
    std::ranges::sort(assets, {}, digest);
    assets.erase(std::ranges::unique(assets, {}, digest).begin(), assets.end());
    return assets;
}

void restore_assets(Content& content, const std::function<AssetData(Hash)>& find) {
    std::map<std::uint64_t, AssetData> found;
    for_each_asset(content, [&](AssetData& asset) {
        if (!asset.is_missing()) return;
        const auto [entry, is_new] = found.try_emplace(asset.digest().value);
        if (is_new) entry->second = find(asset.digest());
        if (entry->second.digest() == asset.digest()) asset = entry->second;
    });
}

bool has_missing_assets(const Content& content) {
    bool is_missing = false;
    for_each_asset(content, [&](const AssetData& asset) { is_missing = is_missing || asset.is_missing(); });
    return is_missing;
}

} // namespace totality
