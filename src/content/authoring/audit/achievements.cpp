/// Audits achievements for conditions that no run can meet, and unlocks that have no effect. It mirrors
/// `runner/run_stats.cpp` and `content/rules/meta_progress.cpp`.
#include "content/authoring/audit/auditor.h"
#include "content/modes/mode_content.h"
#include "content/rules/meta_progress.h"

namespace totality {
namespace {

bool is_counted_on(TrackedStat tracked_stat, const StageDef& stage) {
    switch (tracked_stat) {
        case TrackedStat::laps:
        case TrackedStat::floors:
        case TrackedStat::rooms:
        case TrackedStat::puzzles:
        case TrackedStat::waves:
        case TrackedStat::potions:
        case TrackedStat::thefts:
        case TrackedStat::recoveries: return mode_content(stage).tracks(tracked_stat);
        default: return true;
    }
}

/// The highest value that one run on this stage can reach, if there is a limit.
std::optional<std::int64_t> limit_of_one_run(const AchievementCondition& condition, const StageDef& stage) {
    const TrackedStat tracked_stat = *condition.count;
    if (tracked_stat == TrackedStat::runs || tracked_stat == TrackedStat::victories ||
        tracked_stat == TrackedStat::deaths)
        return 1;
    if (condition.of && (tracked_stat == TrackedStat::weapons || tracked_stat == TrackedStat::items)) return 1;
    if (tracked_stat != TrackedStat::floors) return std::nullopt;
    return mode_content(stage).level_count(stage);
}

std::string why_not_on_stage(const Auditor& auditor, const AchievementCondition& condition, Id<StageDef> stage) {
    const StageDef& def = auditor.content.stages[stage];
    const std::string where = condition.stage ? auditor.quoted(stage) : "any stage";
    if (!is_counted_on(*condition.count, def))
        return fmt::format("there are no {} on {}", name_of(*condition.count), where);
    if (const auto enemy = condition.of.as<EnemyDef>();
        enemy && std::ranges::count(auditor.stage_enemies[stage.index], enemy) == 0)
        return fmt::format("{} does not appear on {}", auditor.quoted(enemy), where);
    if (const auto limit = limit_of_one_run(condition, def);
        condition.over == AchievementScope::one_run && limit && condition.min_value() > *limit)
        return fmt::format(R"(one run cannot count {} {}; add over = "all_runs")", condition.min_value(),
                           name_of(*condition.count));
    return "";
}

std::size_t kinds_counted(const Content& content, const AchievementCondition& condition) {
    if (condition.of) return 1;
    switch (*condition.count) {
        case TrackedStat::weapons: return content.weapons.size();
        case TrackedStat::items: return content.items.size();
        case TrackedStat::damage: return content.weapons.size() + content.items.size();
        case TrackedStat::evolutions: return content.evolutions.size();
        case TrackedStat::pacts: return content.pacts.size();
        case TrackedStat::traits: return content.traits.size();
        case TrackedStat::handicaps: return content.handicaps.size();
        case TrackedStat::abilities: return content.abilities.size();
        case TrackedStat::challenges: return content.challenges.size();
        case TrackedStat::provisions: return content.meta_upgrades.size();
        case TrackedStat::dailies: return std::numeric_limits<int>::max();
        default: return content.enemies.size();
    }
}

std::string why_not_of_subject(const Auditor& auditor, const AchievementCondition& condition) {
    const Content& content = auditor.content;
    const bool damage = *condition.count == TrackedStat::damage;
    if (const auto weapon = condition.of.as<WeaponDef>()) {
        const WeaponUsers& users = auditor.weapon_users[weapon.index];
        if (!users.held() && !(damage && users.potion_stage))
            return fmt::format("no player holds {}{}", auditor.quoted(weapon),
                               users.caster ? ", and a cast counts for its caster" : "");
    }
    if (const auto item = condition.of.as<ItemDef>()) {
        if (!auditor.obtainable.contains(item)) return auditor.quoted(item) + " is never offered";
        if (damage && content.items[item].perk.allies.empty() &&
            std::ranges::none_of(content.items[item].perk.triggers, [&](const Trigger& trigger) {
                return trigger.damage.can_be_positive() || has_effect<effect::Damage>(trigger.effects) ||
                       has_effect<effect::Summon>(trigger.effects) || has_effect<effect::Execute>(trigger.effects);
            }))
            return auditor.quoted(item) + " deals no damage of its own";
    }
    if (const auto pact = condition.of.as<PactDef>(); pact && content.pacts[pact].weight == 0)
        return auditor.quoted(pact) + " is never offered";
    if (const auto id = condition.of.as<EvolutionDef>()) {
        const EvolutionDef& recipe = content.evolutions[id];
        if (!why_never_made(auditor, recipe).empty()) return auditor.quoted(id) + " can never be made";
        if (condition.character && recipe.character && condition.character != recipe.character)
            return auditor.quoted(id) + " is another character's recipe";
    }
    return "";
}

/// Returns an empty string if some run can meet this threshold.
std::string why_never_met(const Auditor& auditor, const AchievementCondition& condition) {
    if (*condition.count == TrackedStat::level && condition.over == AchievementScope::one_run && condition.at_most == 0)
        return "every run starts at level 1";
    if (condition.min_value() == 0) return "";
    if (const std::size_t kinds = kinds_counted(auditor.content, condition);
        condition.different && condition.min_value() > static_cast<std::int64_t>(kinds))
        return fmt::format("it asks for {} different ones, out of {}", condition.min_value(), kinds);
    if (std::string why = why_not_of_subject(auditor, condition); !why.empty()) return why;
    if (condition.stage) return why_not_on_stage(auditor, condition, condition.stage);
    std::string why;
    for (std::size_t i = 0; i < auditor.content.stages.size(); ++i) {
        const auto stage = Id<StageDef>::at(i);
        const std::string here = why_not_on_stage(auditor, condition, stage);
        if (here.empty()) return "";
        if (why.empty() || is_counted_on(*condition.count, auditor.content.stages[stage])) why = here;
    }
    return why;
}

/// Whether two conditions need the same run to have different stages or characters.
bool need_different_runs(const AchievementCondition& one, const AchievementCondition& other) {
    const auto differ = [](auto a, auto b) { return a && b && a != b; };
    return one.over == AchievementScope::one_run && other.over == AchievementScope::one_run &&
           (differ(one.stage, other.stage) || differ(one.character, other.character));
}

void audit_achievement_condition(const Auditor& auditor, const DefReport& report, const AchievementCondition& condition,
                                 const KeyPath& path) {
    for (std::size_t i = 0; i < condition.any.size(); ++i)
        audit_achievement_condition(auditor, report, condition.any[i], path / "any" / i);
    for (std::size_t i = 0; i < condition.all.size(); ++i) {
        audit_achievement_condition(auditor, report, condition.all[i], path / "all" / i);
        if (std::ranges::any_of(std::span{condition.all}.first(i), [&](const AchievementCondition& earlier) {
                return need_different_runs(earlier, condition.all[i]);
            }))
            report.warn(path / "all" / i, "can never be met in the same run as an earlier part, which names another "
                                          R"(stage or character; add over = "all_runs" to each)");
    }
    if (!condition.count) return;
    const bool filtered =
        condition.over == AchievementScope::one_run && (condition.stage || condition.character || condition.difficulty);
    if (condition.min_value() == 0 && !condition.at_most && !filtered)
        report.warn(path / "at_least", "is 0, so every run meets it; raise it, or use at_most");
    if (const std::string why = why_never_met(auditor, condition); !why.empty())
        report.warn(path, "can never be met: " + why);
}

/// Earns every reachable achievement until nothing changes. Those that remain have a circular or unreachable unlock.
void audit_locks(const Auditor& auditor) {
    const Catalog<AchievementDef>& all = auditor.content.achievements;
    MetaProgress progress;
    for (std::size_t before = 1; std::exchange(before, progress.achievements.size()) != progress.achievements.size();)
        for (std::size_t i = 0; i < all.size(); ++i)
            if (is_open(Id<AchievementDef>::at(i), progress, auditor.content) &&
                can_attempt(all.defs[i].goal, progress, auditor.content))
                progress.achievements.insert(all.ids[i]);
    for (std::size_t i = 0; i < all.size(); ++i)
        if (!progress.achievements.contains(all.ids[i]))
            auditor.report_on(Id<AchievementDef>::at(i))
                .note({"goal"}, "can never be earned, as it needs something that stays locked or unearned");
}

} // namespace

void audit_achievements(const Auditor& auditor) {
    const Content& content = auditor.content;
    auditor.each<AchievementDef>([&](const DefReport& report, const AchievementDef& def, Id<AchievementDef> /*id*/) {
        audit_achievement_condition(auditor, report, def.goal, {"goal"});
        for (std::size_t i = 0; i < def.unlocks.size(); ++i) {
            const auto weapon = def.unlocks[i].as<WeaponDef>();
            const auto item = def.unlocks[i].as<ItemDef>();
            if ((weapon && content.weapons[weapon].weight == 0) || (item && content.items[item].weight == 0))
                report.ignored(KeyPath{"unlocks"} / i, "a lock only keeps a card from being offered, and this one's "
                                                       "weight is 0; lock what leads to it");
        }
    });
    audit_locks(auditor);
}

} // namespace totality
