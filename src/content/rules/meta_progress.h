/// Meta-progression: a player's lifetime stats, achievements, unlocks and purchases, and queries on them. It stores
/// string ids, so it stays valid when the content changes.
#pragma once

#include "content/rules/build.h"
#include "schema/id_registry.h"

#include <map>
#include <set>
#include <span>

namespace totality {

/// One tracked stat over all runs with the same stage, character, difficulty and set of mods.
struct StatCounter {
    std::string stage;
    std::string character;
    std::string difficulty;
    std::string stat;
    std::string subject; ///< "KIND/ID", or empty
    std::int64_t sum = 0;
    std::int64_t best = 0; ///< the highest in a single run
    ModNames mods;
};

/// How much runs have changed each of a profile's variables, by id. Changes are kept, and not values, so that two runs
/// that were suspended at once both count.
using VariableChanges = std::map<std::string, double>;

struct MetaProgress {
    std::vector<StatCounter> counters;
    std::set<std::string> achievements;
    std::set<std::string> unlocks;            ///< each "KIND/ID"
    std::map<std::string, int> meta_upgrades; ///< the ranks bought
    std::int64_t coins = 0;
    std::int64_t spent = 0;
    VariableChanges variables;
};

/// Returns "KIND/ID", or an empty string for an unset id.
template <class... Kinds> std::string id_path_of(const Content& content, AnyId<Kinds...> any) {
    std::string path;
    any.visit([&]<class Def>(Id<Def> id) { path = id_path(Def::kind, catalog_of<Def>(content).id_of(id)); });
    return path;
}

/// The ids of all definitions in a catalog, sorted by their `order` field.
template <class Def> std::vector<Id<Def>> ids_in_display_order(const Catalog<Def>& catalog) {
    std::vector<Id<Def>> ids(catalog.size());
    for (std::size_t i = 0; i < ids.size(); ++i) ids[i] = Id<Def>::at(i);
    std::ranges::stable_sort(ids, {}, [&](Id<Def> id) { return catalog[id].order; });
    return ids;
}

/// The value that a threshold condition measures over these counters.
std::int64_t counter_total(const AchievementCondition& condition, std::span<const StatCounter> counters,
                           const Content& content);

/// `run` holds the counters of the run being finalized. `all` holds those of every run, including that one.
bool is_achieved(const AchievementCondition& condition, std::span<const StatCounter> run,
                 std::span<const StatCounter> all, const Content& content);

/// Progress toward a threshold, or the number of sub-conditions met. A best run counts only under the same mods.
struct AchievementProgress {
    std::int64_t done = 0;
    std::int64_t needed = 1;
};

AchievementProgress achievement_progress(const AchievementCondition& condition, const MetaProgress& meta_progress,
                                         const Content& content);

/// Whether the next run could earn it: it is not earned, and all that it comes after are.
bool is_open(Id<AchievementDef> achievement, const MetaProgress& meta_progress, const Content& content);

/// The first achievement that would unlock this, or an unset id if it is not locked.
Id<AchievementDef> locking_achievement(UnlockId unlock, const MetaProgress& meta_progress, const Content& content);

/// The weapons, items and pacts that are still locked.
std::vector<GrantableId> locked_grantables(const MetaProgress& meta_progress, const Content& content);

int meta_upgrade_rank(Id<MetaUpgradeDef> meta_upgrade, const MetaProgress& meta_progress, const Content& content);
Build meta_upgrades_of(const MetaProgress& meta_progress, const Content& content);
std::vector<VariableValue> profile_variables_of(const MetaProgress& meta_progress, const Content& content);

/// The number of victories on a stage at exactly this difficulty, with exactly the content's mods.
std::int64_t clears_of(Id<StageDef> stage, Id<DifficultyDef> difficulty, const MetaProgress& meta_progress,
                       const Content& content);
/// The same count for every other set of mods.
std::int64_t other_clears_of(Id<StageDef> stage, Id<DifficultyDef> difficulty, const MetaProgress& meta_progress,
                             const Content& content);

/// The key under which personal bests are kept.
struct ScoreCategory {
    std::string stage;
    std::string difficulty;
    ModNames mods;

    auto operator<=>(const ScoreCategory&) const = default;
};

/// The highest value of each stat in a single run.
struct PersonalBests {
    std::int64_t score = 0;
    std::int64_t seconds = 0;
    std::int64_t level = 0;
    std::int64_t kills = 0;
};

std::map<ScoreCategory, PersonalBests> personal_bests_of(const MetaProgress& meta_progress);

/// The subject of the counter that holds the best score in a day's run.
std::string daily_subject(int day);
std::int64_t best_daily_score(int day, const MetaProgress& meta_progress, const Content& content);

/// The achievements that the next run could earn and that unlock something, the nearest to completion first. Those that
/// need something that is still locked are left out.
std::vector<Id<AchievementDef>> next_unlocks(const MetaProgress& meta_progress, const Content& content);

/// Whether nothing that the condition needs is locked.
bool can_attempt(const AchievementCondition& condition, const MetaProgress& meta_progress, const Content& content);

/// Everything that an achievement unlocks, once each.
std::vector<UnlockId> all_unlocks(const Content& content);

/// A character's ranks of mastery, in order.
std::vector<Id<AchievementDef>> mastery_ranks(Id<CharacterDef> character, const Content& content);
int mastery_of(Id<CharacterDef> character, const MetaProgress& meta_progress, const Content& content);

} // namespace totality
