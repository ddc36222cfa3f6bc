#include "content/renames.h"

namespace totality {

IdMap::IdMap(const Content& content, std::span<const Rename> later) {
    if (later.empty()) return;
    for_each_kind(content, [&]<class Def>(const Catalog<Def>& catalog) {
        for (const std::string& id : catalog.ids) {
            const std::string path = std::string{Def::kind} + "/" + id;
            local_by_stored_[path] = path;
        }
    });
    for (const Rename& rename : later) {
        // If the content has both ids, they are different definitions and must not be merged.
        const std::string to = rename.kind + "/" + rename.to;
        if (local_by_stored_.contains(to)) continue;
        if (auto entry = local_by_stored_.extract(rename.kind + "/" + rename.from))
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
    const std::optional<std::string> path = local_path(std::string{Def::kind} + "/" + id);
    return path ? std::optional{path->substr(Def::kind.size() + 1)} : std::nullopt;
}

std::vector<Count> IdMap::stored(std::span<const Count> counts) const {
    std::vector<Count> mapped{counts.begin(), counts.end()};
    for (Count& count : mapped) {
        count.stage = stored<StageDef>(count.stage);
        count.character = stored<CharacterDef>(count.character);
        count.difficulty = stored<DifficultyDef>(count.difficulty);
        count.subject = stored_path(count.subject);
    }
    return mapped;
}

std::vector<Count> IdMap::local(std::span<const Count> counts) const {
    std::vector<Count> mapped;
    for (Count count : counts) {
        const std::optional<std::string> subject = local_path(count.subject);
        if (!subject) continue;
        count.subject = *subject;
        // A counter whose stage, character or difficulty cannot be mapped still adds to the totals.
        count.stage = local<StageDef>(count.stage).value_or("");
        count.character = local<CharacterDef>(count.character).value_or("");
        count.difficulty = local<DifficultyDef>(count.difficulty).value_or("");
        mapped.push_back(std::move(count));
    }
    return mapped;
}

Career IdMap::local(const Career& career) const {
    Career mapped{.counts = local(career.counts), .coins = career.coins, .spent = career.spent};
    for (const std::string& id : career.achievements)
        if (const auto own = local<AchievementDef>(id)) mapped.achievements.insert(*own);
    for (const std::string& path : career.unlocks)
        if (const auto own = local_path(path)) mapped.unlocks.insert(*own);
    for (const auto& [id, rank] : career.keepsakes)
        if (const auto own = local<KeepsakeDef>(id)) mapped.keepsakes[*own] = rank;
    return mapped;
}

} // namespace totality
