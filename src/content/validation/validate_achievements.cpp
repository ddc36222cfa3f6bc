/// Validates achievements and their conditions.
#include "content/validation/checker.h"

namespace totality {
namespace {

bool is_counted_by(TrackedStat stat, StatSubject subject) {
    switch (stat) {
        case TrackedStat::kills:
        case TrackedStat::deaths: return !subject || subject.as<EnemyDef>();
        case TrackedStat::damage: return !subject || subject.as<WeaponDef>() || subject.as<ItemDef>();
        case TrackedStat::weapons: return !subject || subject.as<WeaponDef>();
        case TrackedStat::items: return !subject || subject.as<ItemDef>();
        case TrackedStat::evolutions: return !subject || subject.as<EvolutionDef>();
        case TrackedStat::pacts: return !subject || subject.as<PactDef>();
        case TrackedStat::variables: return bool{subject.as<VariableDef>()};
        case TrackedStat::traits: return !subject || subject.as<TraitDef>();
        case TrackedStat::handicaps: return !subject || subject.as<HandicapDef>();
        case TrackedStat::abilities: return !subject || subject.as<AbilityDef>();
        case TrackedStat::challenges: return !subject || subject.as<ChallengeDef>();
        case TrackedStat::provisions: return !subject || subject.as<MetaUpgradeDef>();
        case TrackedStat::dailies: return !subject;
        default: return false;
    }
}

void check_achievement_condition(const Checker& checker, const AchievementCondition& condition,
                                 const std::string& path) {
    const int forms = (condition.count ? 1 : 0) + (condition.all.empty() ? 0 : 1) + (condition.any.empty() ? 0 : 1);
    checker.require(forms == 1, path, "needs just one of `count`, `all` and `any`");
    for (std::size_t i = 0; i < condition.all.size(); ++i)
        check_achievement_condition(checker, condition.all[i], element_path(path + ".all", i));
    for (std::size_t i = 0; i < condition.any.size(); ++i)
        check_achievement_condition(checker, condition.any[i], element_path(path + ".any", i));
    if (!condition.count) {
        const bool bare = !condition.of && !condition.different && !condition.at_least && !condition.at_most &&
                          condition.over == AchievementScope::one_run && !condition.stage && !condition.character &&
                          !condition.difficulty;
        return checker.require(bare || forms == 0, path,
                               "has keys that go with `count`; put them in each of its parts");
    }
    const std::string stat{name_of(*condition.count)};
    checker.require(!condition.of || is_counted_by(*condition.count, condition.of), path + ".of",
                    "is not something that " + stat + " is counted by");
    checker.require(condition.of || condition.count != TrackedStat::variables ||
                        checker.diagnostics.has_error_on(checker.origins.of(path + ".of")),
                    path, R"(needs of = "variables/ID")");
    checker.require(!condition.different || is_counted_by(*condition.count, {}), path + ".different",
                    "means nothing for " + stat);
    checker.require(!condition.at_most || condition.min_value() <= *condition.at_most, path + ".at_least",
                    "is more than at_most");
}

} // namespace

void check(const Checker& checker, const AchievementDef& achievement, Id<AchievementDef> /*id*/) {
    check_achievement_condition(checker, achievement.goal, "goal");
    if (checker.content.rule_sets.size() == 0) return;
    const RulesDef& rules = checker.content.rules();
    for (std::size_t i = 0; i < achievement.unlocks.size(); ++i) {
        const UnlockId unlock = achievement.unlocks[i];
        checker.require(!unlock || (unlock != UnlockId{rules.stage} && unlock != UnlockId{rules.character} &&
                                    unlock != UnlockId{rules.difficulty}),
                        element_path("unlocks", i), "is what a new player begins with, and so cannot be locked");
    }
}

} // namespace totality
