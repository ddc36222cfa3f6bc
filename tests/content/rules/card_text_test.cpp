/// A card's generated rules say what the simulation does.
#include "content/text/card_text.h"
#include "support/scenario.h"

namespace totality {
namespace {

using testing::HasSubstr;

std::string rules_of_item(const std::string& keys, const std::string& others = {}) {
    Scenario run{"[items.x]\nname = 'X'\n" + keys + "\n" + others};
    return offered_card(run.content, run.player().build, run.grantable("x")).rules;
}

TEST(CardRules, SayWhichStatusAndWhoseWoundATriggerWaitsFor) {
    EXPECT_THAT(
        rules_of_item("triggers = [{ on = 'afflict', status = 's', do = ['coins'] }]", "[statuses.s]\nname = 'rot'"),
        testing::StartsWith("On a status inflicted (rot),"));
    EXPECT_THAT(rules_of_item("triggers = [{ on = 'before_hurt', champion = true, do = ['cancel'] }]"),
                HasSubstr("by an elite"));
}

TEST(CardRules, OfAnAbilityUseItsCharactersStats) {
    const Content content = test_content("[characters.hero]\nstats.health = 250\n"
                                         "ability = { name = 'A', damage = 'stat.health', effects = ['blast'] }");
    EXPECT_THAT(ability_card(content, Id<CharacterDef>::at(0), {}).rules, HasSubstr("250 damage"));
}

TEST(CardRules, GiveARecipesCondition) {
    Scenario run{"[weapons.a]\nextends = 'zap'\n[weapons.b]\nextends = 'zap'\n"
                 "[evolutions.e]\nresult = 'b'\ningredients = [{ weapon = 'a' }]\nwhen = 'player.coins > 500'"};
    EXPECT_THAT(offered_card(run.content, run.player().build, run.grantable("a")).recipes.at(0).needs,
                HasSubstr("500"));
}

TEST(CardRules, NameAStatusAndNotAWeaponWithTheSameId) {
    EXPECT_THAT(rules_of_item("triggers = [{ on = 'hit', when = 'target.zap', do = ['coins'] }]",
                              "[statuses.zap]\nname = 'tingle'"),
                HasSubstr("is under tingle"));
}

TEST(CardRules, KeepTheBracketsThatAFormulaNeeds) {
    EXPECT_THAT(
        rules_of_item("triggers = [{ on = 'hit', do = [{ kind = 'heal', amount = '9 / (event.amount * 2)' }] }]"),
        HasSubstr("9 ÷ (the amount × 2)"));
}

TEST(CardRules, CountEveryStackOfAStatus) {
    EXPECT_THAT(
        rules_of_item("triggers = [{ on = 'hit', damage = 10, do = [{ kind = 'afflict', status = 's', stacks = 3 }] }]",
                      "[statuses.s]\nname = 'rot'\nmax_stacks = 5\nshare_per_second = 1\nduration = 2"),
        HasSubstr("60 damage"));
}

TEST(CardRules, GiveABuffsCondition) {
    EXPECT_THAT(rules_of_item("triggers = [{ on = 'kill', do = [{ kind = 'buff', status = 's' }] }]",
                              "[statuses.s]\nname = 'Zeal'\nwhen.health_below = 0.3\n"
                              "modifiers = [{ stat = 'damage', add = 1 }]"),
                HasSubstr("below 30% health"));
}

TEST(CardRules, GiveLevelsShapesAndCounts) {
    EXPECT_THAT(rules_of_item("triggers = [{ on = 'use', every = 3, do = [{ kind = 'take', levels = 1 }, "
                              "{ kind = 'each_enemy', arc = 60, do = ['knockback'] }] }]"),
                testing::AllOf(HasSubstr("one time in 3"), HasSubstr("(1 level)"), HasSubstr("60°")));
}

TEST(CardRules, ShowAModifiersNumberBesideItsFormula) {
    EXPECT_THAT(rules_of_item("modifiers = [{ stat = 'damage', add = 0.5, multiply = '1 + player.coins' }]"),
                testing::StartsWith("Damage +50% × ("));
}

TEST(CardRules, DoNotShowASmallChanceAsNone) {
    EXPECT_THAT(rules_of_item("triggers = [{ on = 'kill', chance = 0.004, do = ['coins'] }]"), HasSubstr("0.4%"));
}

TEST(CardRules, MakeWholeSentencesOfConditions) {
    EXPECT_THAT(rules_of_item("triggers = [{ on = 'becomes', when.still_for = 1, do = ['coins'] }]"),
                testing::StartsWith("When this begins (once you"));
    Scenario run{"[weapons.zap]\nwhen = false"};
    EXPECT_EQ(held_card(run.content, run.player().build, run.grantable("zap")).rules, "");
}

} // namespace
} // namespace totality
