#include "content/loading/renamed_ids.h"

namespace totality {

IdMap::IdMap(const Content& content, std::span<const Rename> later) {
    if (later.empty()) return;
    for_each_kind(content, [&]<class Def>(const Catalog<Def>& catalog) {
        for (const std::string& id : catalog.ids) {
            const std::string path = id_path(Def::kind, id);
            local_by_stored_[path] = path;
        }
    });
    for (const Rename& rename : later) {
        // If the content has both ids, they are different definitions and must not be merged.
        const std::string to = id_path(rename.kind, rename.to);
        if (local_by_stored_.contains(to)) continue;
        if (auto entry = local_by_stored_.extract(id_path(rename.kind, rename.from)))
            local_by_stored_[to] = std::move(entry.mapped());
    }
    std::erase_if(local_by_stored_, [](const auto& entry) { return entry.first == entry.second; });
}

std::string IdMap::stored_path(const std::string& path) const {
    for (const auto& [in_profile, in_content] : local_by_stored_)
        if (in_content == path) return in_profile;
    return path;
}

std::optional<std::string> IdMap::local_path(const std::string& path) const {
    if (const auto found = local_by_stored_.find(path); found != local_by_stored_.end()) return found->second;
    return stored_path(path) == path ? std::optional{path} : std::nullopt;
}

template <class Def> std::optional<std::string> IdMap::local(const std::string& id) const {
    const std::optional<std::string> path = local_path(id_path(Def::kind, id));
    return path ? std::optional{path->substr(Def::kind.size() + 1)} : std::nullopt;
}

std::vector<StatCounter> IdMap::stored(std::span<const StatCounter> counters) const {
    std::vector<StatCounter> mapped{counters.begin(), counters.end()};
    for (StatCounter& counter : mapped) {
        counter.stage = stored<StageDef>(counter.stage);
        counter.character = stored<CharacterDef>(counter.character);
        counter.difficulty = stored<DifficultyDef>(counter.difficulty);
        counter.subject = stored_path(counter.subject);
    }
    return mapped;
}

std::vector<StatCounter> IdMap::local(std::span<const StatCounter> counters) const {
    std::vector<StatCounter> mapped;
    for (StatCounter counter : counters) {
        const std::optional<std::string> subject = local_path(counter.subject);
        if (!subject) continue;
        counter.subject = *subject;
        // A counter whose stage, character or difficulty cannot be mapped still adds to the totals.
        counter.stage = local<StageDef>(counter.stage).value_or("");
        counter.character = local<CharacterDef>(counter.character).value_or("");
        counter.difficulty = local<DifficultyDef>(counter.difficulty).value_or("");
        mapped.push_back(std::move(counter));
    }
    return mapped;
}

MetaProgress IdMap::local(const MetaProgress& meta_progress) const {
    MetaProgress mapped{
        .counters = local(meta_progress.counters), .coins = meta_progress.coins, .spent = meta_progress.spent};
    for (const std::string& id : meta_progress.achievements)
        if (const auto own = local<AchievementDef>(id)) mapped.achievements.insert(*own);
    for (const std::string& path : meta_progress.unlocks)
        if (const auto own = local_path(path)) mapped.unlocks.insert(*own);
    for (const auto& [id, rank] : meta_progress.meta_upgrades)
        if (const auto own = local<MetaUpgradeDef>(id)) mapped.meta_upgrades[*own] = rank;
    for (const auto& [id, change] : meta_progress.variables)
        if (const auto own = local<VariableDef>(id)) mapped.variables[*own] = change;
    return mapped;
}

} // namespace totality
