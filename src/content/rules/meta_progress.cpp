#include "content/rules/meta_progress.h"

namespace totality {
namespace {

/// Calls `visit(StatCounter)` for each counter that passes the condition's filters.
template <class Visit>
void each_counter(const AchievementCondition& condition, std::span<const StatCounter> counters, const Content& content,
                  Visit visit) {
    const std::string_view stat = name_of(*condition.count);
    const std::string subject = id_path_of(content, condition.of);
    const auto hard_enough = [&](const StatCounter& counter) {
        const Id<DifficultyDef> played = content.difficulties.find(counter.difficulty);
        return played && content.difficulties[played].order >= content.difficulties[condition.difficulty].order;
    };
    for (const StatCounter& counter : counters)
        if (counter.stat == stat && (!condition.of || counter.subject == subject) &&
            (!condition.stage || counter.stage == content.stages.id_of(condition.stage)) &&
            (!condition.character || counter.character == content.characters.id_of(condition.character)) &&
            (!condition.difficulty || hard_enough(counter)))
            visit(counter);
}

/// Whether the run being finalized passes the condition's filters. Without this, `at_most` would hold for any run that
/// does not.
bool applies_to_run(const AchievementCondition& condition, std::span<const StatCounter> run, const Content& content) {
    return counter_total({.count = TrackedStat::runs,
                          .stage = condition.stage,
                          .character = condition.character,
                          .difficulty = condition.difficulty},
                         run, content) > 0;
}

/// A counter with unknown mods matches every set of mods.
bool has_mods_of(const StatCounter& counter, const Content& content) {
    return !counter.mods || counter.mods == content.mods.names;
}

template <class Filter>
std::int64_t victories_where(Id<StageDef> stage, Id<DifficultyDef> difficulty, const MetaProgress& meta_progress,
                             const Content& content, Filter filter) {
    std::int64_t victories = 0;
    each_counter({.count = TrackedStat::victories, .stage = stage}, meta_progress.counters, content,
                 [&](const StatCounter& counter) {
                     if (counter.difficulty == content.difficulties.id_of(difficulty) && filter(counter))
                         victories += counter.sum;
                 });
    return victories;
}

} // namespace

std::int64_t counter_total(const AchievementCondition& condition, std::span<const StatCounter> counters,
                           const Content& content) {
    std::int64_t sum = 0;
    std::set<std::string_view> subjects;
    each_counter(condition, counters, content, [&](const StatCounter& counter) {
        // A row with no subject is the total of those that have one.
        if (condition.of || counter.subject.empty()) sum += counter.sum;
        if (!counter.subject.empty()) subjects.insert(counter.subject);
    });
    return condition.different ? std::ssize(subjects) : sum;
}

bool is_achieved(const AchievementCondition& condition, std::span<const StatCounter> run,
                 std::span<const StatCounter> all, const Content& content) {
    const auto done = [&](const AchievementCondition& part) { return is_achieved(part, run, all, content); };
    if (!condition.count)
        return condition.any.empty() ? std::ranges::all_of(condition.all, done)
                                     : std::ranges::any_of(condition.any, done);
    if (condition.over == AchievementScope::one_run && !applies_to_run(condition, run, content)) return false;
    const std::int64_t value =
        counter_total(condition, condition.over == AchievementScope::one_run ? run : all, content);
    return value >= condition.min_value() && value <= condition.at_most.value_or(value);
}

AchievementProgress achievement_progress(const AchievementCondition& condition, const MetaProgress& meta_progress,
                                         const Content& content) {
    if (!condition.all.empty() && std::ranges::count(condition.all, AchievementScope::all_runs,
                                                     &AchievementCondition::over) == std::ssize(condition.all))
        return {std::ranges::count_if(condition.all,
                                      [&](const AchievementCondition& part) {
                                          return is_achieved(part, {}, meta_progress.counters, content);
                                      }),
                std::ssize(condition.all)};
    if (!condition.count || condition.at_most || (condition.over == AchievementScope::one_run && condition.different))
        return {};
    if (condition.over == AchievementScope::all_runs)
        return {std::min(counter_total(condition, meta_progress.counters, content), condition.min_value()),
                condition.min_value()};

    std::int64_t best = 0;
    each_counter(condition, meta_progress.counters, content, [&](const StatCounter& counter) {
        if (has_mods_of(counter, content)) best = std::max(best, counter.best);
    });
    return {std::min(best, condition.min_value()), condition.min_value()};
}

bool is_open(Id<AchievementDef> achievement, const MetaProgress& meta_progress, const Content& content) {
    const auto is_earned = [&](Id<AchievementDef> id) {
        return meta_progress.achievements.contains(content.achievements.id_of(id));
    };
    return !is_earned(achievement) && std::ranges::all_of(content.achievements[achievement].after, is_earned);
}

Id<AchievementDef> locking_achievement(UnlockId unlock, const MetaProgress& meta_progress, const Content& content) {
    Id<AchievementDef> lock;
    for (std::size_t i = 0; i < content.achievements.size(); ++i) {
        const auto id = Id<AchievementDef>::at(i);
        if (std::ranges::count(content.achievements[id].unlocks, unlock) == 0) continue;
        if (meta_progress.achievements.contains(content.achievements.id_of(id))) return {};
        if (!lock || content.achievements[id].order < content.achievements[lock].order) lock = id;
    }
    return meta_progress.unlocks.contains(id_path_of(content, unlock)) ? Id<AchievementDef>{} : lock;
}

std::vector<GrantableId> locked_grantables(const MetaProgress& meta_progress, const Content& content) {
    std::vector<GrantableId> locked;
    each_grantable(content, [&](GrantableId grantable) {
        const auto unlock = convert_id<UnlockId>(grantable);
        if (is_card_kind(grantable) && unlock && locking_achievement(unlock, meta_progress, content))
            locked.push_back(grantable);
    });
    return locked;
}

int meta_upgrade_rank(Id<MetaUpgradeDef> meta_upgrade, const MetaProgress& meta_progress, const Content& content) {
    const auto bought = meta_progress.meta_upgrades.find(content.meta_upgrades.id_of(meta_upgrade));
    return bought == meta_progress.meta_upgrades.end()
               ? 0
               : std::min(bought->second, static_cast<int>(content.meta_upgrades[meta_upgrade].prices.size()));
}

Build meta_upgrades_of(const MetaProgress& meta_progress, const Content& content) {
    Build build;
    for (const Id<MetaUpgradeDef> id : ids_in_display_order(content.meta_upgrades))
        build.set(id, meta_upgrade_rank(id, meta_progress, content));
    return build;
}

std::vector<VariableValue> profile_variables_of(const MetaProgress& meta_progress, const Content& content) {
    std::vector<VariableValue> values;
    for (const auto& [name, change] : meta_progress.variables) {
        const Id<VariableDef> id = content.variables.find(name);
        if (!id || content.variables[id].owner != VariableOwner::profile) continue;
        const double value = content.variables[id].start.value + change;
        values.push_back(
            {id, {}, static_cast<float>(std::clamp<double>(value, -max_formula_value, max_formula_value))});
    }
    return values;
}

std::int64_t clears_of(Id<StageDef> stage, Id<DifficultyDef> difficulty, const MetaProgress& meta_progress,
                       const Content& content) {
    return victories_where(stage, difficulty, meta_progress, content,
                           [&](const StatCounter& counter) { return has_mods_of(counter, content); });
}

std::int64_t other_clears_of(Id<StageDef> stage, Id<DifficultyDef> difficulty, const MetaProgress& meta_progress,
                             const Content& content) {
    return victories_where(stage, difficulty, meta_progress, content,
                           [&](const StatCounter& counter) { return !has_mods_of(counter, content); });
}

std::map<ScoreCategory, PersonalBests> personal_bests_of(const MetaProgress& meta_progress) {
    constexpr std::array stats{
        std::pair{TrackedStat::score, &PersonalBests::score}, std::pair{TrackedStat::seconds, &PersonalBests::seconds},
        std::pair{TrackedStat::level, &PersonalBests::level}, std::pair{TrackedStat::kills, &PersonalBests::kills}};
    std::map<ScoreCategory, PersonalBests> bests;
    for (const StatCounter& counter : meta_progress.counters) {
        for (const auto& [stat, member] : stats) {
            if (counter.stat != name_of(stat)) continue;
            std::int64_t& best = bests[{counter.stage, counter.difficulty, counter.mods}].*member;
            best = std::max(best, counter.best);
        }
    }
    return bests;
}

std::string daily_subject(int day) {
    return "days/" + std::to_string(day);
}

std::int64_t best_daily_score(int day, const MetaProgress& meta_progress, const Content& content) {
    std::int64_t best = 0;
    const std::string subject = daily_subject(day);
    for (const StatCounter& counter : meta_progress.counters)
        if (counter.subject == subject && has_mods_of(counter, content)) best = std::max(best, counter.best);
    return best;
}

bool can_attempt(const AchievementCondition& condition, const MetaProgress& meta_progress, const Content& content) {
    const auto can = [&](const AchievementCondition& part) { return can_attempt(part, meta_progress, content); };
    if (!condition.count)
        return condition.any.empty() ? std::ranges::all_of(condition.all, can)
                                     : std::ranges::any_of(condition.any, can);
    const auto is_unlocked = [&](UnlockId unlock) {
        return !unlock || !locking_achievement(unlock, meta_progress, content);
    };
    const bool has_subject = condition.min_value() == 0 || is_unlocked(convert_id<UnlockId>(condition.of));
    return has_subject && is_unlocked(condition.stage) && is_unlocked(condition.character) &&
           is_unlocked(condition.difficulty);
}

std::vector<Id<AchievementDef>> next_unlocks(const MetaProgress& meta_progress, const Content& content) {
    std::vector<std::pair<float, Id<AchievementDef>>> ranked;
    for (const Id<AchievementDef> id : ids_in_display_order(content.achievements)) {
        const AchievementDef& def = content.achievements[id];
        if (def.unlocks.empty() || !is_open(id, meta_progress, content) ||
            !can_attempt(def.goal, meta_progress, content))
            continue;
        const auto [done, needed] = achievement_progress(def.goal, meta_progress, content);
        // An achievement with no partial progress ranks as half done.
        ranked.emplace_back(needed <= 1 ? -0.5F : -static_cast<float>(done) / static_cast<float>(needed), id);
    }
    std::ranges::stable_sort(ranked, {}, [](const auto& entry) { return entry.first; });
    std::vector<Id<AchievementDef>> ids(ranked.size());
    std::ranges::transform(ranked, ids.begin(), [](const auto& entry) { return entry.second; });
    return ids;
}

std::vector<UnlockId> all_unlocks(const Content& content) {
    std::vector<UnlockId> unlocks;
    for (const Id<AchievementDef> id : ids_in_display_order(content.achievements))
        for (const UnlockId unlock : content.achievements[id].unlocks)
            if (std::ranges::count(unlocks, unlock) == 0) unlocks.push_back(unlock);
    return unlocks;
}

std::vector<Id<AchievementDef>> mastery_ranks(Id<CharacterDef> character, const Content& content) {
    std::vector<Id<AchievementDef>> ranks = ids_in_display_order(content.achievements);
    std::erase_if(ranks, [&](Id<AchievementDef> id) { return content.achievements[id].mastery != character; });
    return ranks;
}

int mastery_of(Id<CharacterDef> character, const MetaProgress& meta_progress, const Content& content) {
    return static_cast<int>(std::ranges::count_if(mastery_ranks(character, content), [&](Id<AchievementDef> id) {
        return meta_progress.achievements.contains(content.achievements.id_of(id));
    }));
}

} // namespace totality
