#include "content/checker.h"

namespace totality {
namespace {

bool is_counted_by(Measure measure, Subject subject) {
    switch (measure) {
        case Measure::kills:
        case Measure::deaths: return !subject || subject.as<EnemyDef>();
        case Measure::damage: return !subject || subject.as<WeaponDef>() || subject.as<ItemDef>();
        case Measure::weapons: return !subject || subject.as<WeaponDef>();
        case Measure::items: return !subject || subject.as<ItemDef>();
        case Measure::evolutions: return !subject || subject.as<EvolutionDef>();
        case Measure::decrees: return !subject || subject.as<DecreeDef>();
        default: return false;
    }
}

void check_feat(const Checker& checker, const Feat& feat, const std::string& path) {
    const int forms = (feat.count ? 1 : 0) + (feat.all.empty() ? 0 : 1) + (feat.any.empty() ? 0 : 1);
    checker.require(forms == 1, path, "needs just one of `count`, `all` and `any`");
    for (std::size_t i = 0; i < feat.all.size(); ++i) check_feat(checker, feat.all[i], element(path + ".all", i));
    for (std::size_t i = 0; i < feat.any.size(); ++i) check_feat(checker, feat.any[i], element(path + ".any", i));
    if (!feat.count) {
        const bool bare = !feat.of && !feat.different && !feat.at_least && !feat.at_most &&
                          feat.over == Scope::one_run && !feat.stage && !feat.character && !feat.difficulty;
        return checker.require(bare || forms == 0, path,
                               "has keys that go with `count`; put them in each of its parts");
    }
    const std::string measure{name_of(*feat.count)};
    checker.require(!feat.of || is_counted_by(*feat.count, feat.of), path + ".of",
                    "is not something that " + measure + " is counted by");
    checker.require(!feat.different || is_counted_by(*feat.count, {}), path + ".different",
                    "means nothing for " + measure);
    checker.require(!feat.at_most || feat.least() <= *feat.at_most, path + ".at_least", "is more than at_most");
}

} // namespace

void check(const Checker& checker, const AchievementDef& achievement, Id<AchievementDef> /*id*/) {
    check_feat(checker, achievement.goal, "goal");
    if (checker.content.rule_sets.size() == 0) return;
    const RulesDef& rules = checker.content.rules();
    for (std::size_t i = 0; i < achievement.unlocks.size(); ++i) {
        const Prize prize = achievement.unlocks[i];
        checker.require(!prize || (prize != Prize{rules.stage} && prize != Prize{rules.character} &&
                                   prize != Prize{rules.difficulty}),
                        element("unlocks", i), "is what a new player begins with, and so cannot be locked");
    }
}

} // namespace totality
