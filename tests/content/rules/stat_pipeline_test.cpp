#include "content/text/card_text.h"
#include "lab/explain_stat.h"
#include "support/scenario.h"

namespace totality {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;
using testing::HasSubstr;

constexpr const char* grantables_toml = R"(
[upgrades.add]
name = "Add"
modifiers = [{ stat = "damage", add = 0.5 }, { stat = "armor", add = 0.5 }]
[upgrades.times]
name = "Times"
modifiers = [{ stat = "damage", multiply = 2 }]
triggers = [{ on = "kill", chance = 0.25, do = [{ kind = "heal", amount = 3 }] }]
[items.stone]
name = "Stone"
levels = [{}, { strength = 2 }]
weapon_modifiers = [{ figure = "damage", multiply = 1.5 }]
[items.root]
name = "Root"
when = { still_for = 1 }
modifiers = [{ stat = "damage", add = 1 }]
[decrees.law]
name = "Law"
boon.weapon_modifiers = [{ role = "primary", figure = "damage", add = 7 }]
price.modifiers = [{ stat = "speed", multiply = 0.5 }]
[weapons.zap]
scaling = { damage = 0.5 }
levels = [{}, { damage = 14 }]
[weapons.twig]
name = "Twig"
levels = [{}, {}]
[weapons.tree]
extends = "twig"
name = "Tree"
weight = 0
[evolutions.growth]
result = "tree"
ingredients = [{ weapon = "twig", level = 2 }, { item = "stone" }]
)";

TEST(Stats, AddsComeBeforeMultipliesWhateverTheOrderOfPicking) {
    for (const auto& order : {std::array{"add", "times"}, std::array{"times", "add"}}) {
        Scenario run{grantables_toml};
        for (const char* upgrade : order) run.give(upgrade);
        EXPECT_EQ(run.player().stats.damage, 3);
    }
}

TEST(Stats, StayWithinTheirBounds) {
    Scenario run{std::string{grantables_toml} +
                 "[upgrades.vast]\nname = 'V'\nmodifiers = [{ stat = 'damage', add = 5000 }]"};
    run.give("add", 5);
    run.give("vast");
    EXPECT_FLOAT_EQ(run.player().stats.armor, 0.8F);
    EXPECT_EQ(run.player().stats.damage, 1000);
}

TEST(Stats, WeaponStatAppliesLevelThenPlayerStatsThenItemsThenPacts) {
    Scenario run{grantables_toml};
    for (const char* grantable : {"law", "stone", "times", "add", "zap", "twig"}) run.give(grantable);
    EXPECT_EQ(run.player().weapons.front().stats.damage, 14 * (1 + 0.5F * (3 - 1)) * 1.5F + 7);
    EXPECT_EQ(run.player().weapons.back().stats.damage, 10 * 3 * 1.5F);
}

TEST(Stats, AConditionTurnsModifiersOnAndOff) {
    Scenario run{grantables_toml};
    run.give("root");
    const auto damage_after = [&](float seconds) {
        run.run_for(seconds);
        return run.player().weapons.front().stats.damage;
    };
    EXPECT_EQ(damage_after(0.9F), 10);
    EXPECT_EQ(damage_after(0.2F), 15);
    run.command.move = {1, 0};
    EXPECT_EQ(damage_after(0.2F), 10);
}

TEST(Explain, ShowsEachStepAndEndsAtTheSimulatedValue) {
    Scenario run{grantables_toml};
    totality::RunConfig config = run.state.config;
    for (const char* grantable : {"law", "stone", "times", "add", "zap", "root"}) {
        run.give(grantable);
        config.starting_items.set(run.grantable(grantable), run.player().build.level_of(run.grantable(grantable)));
    }
    const std::vector<Explanation> explanations =
        explain(run.content, config, run.content.weapons.find("zap"), WeaponStat{});
    const auto step = [](const char* kind, const char* source, float value) {
        return FieldsAre(kind, source, testing::_, value, testing::_);
    };
    EXPECT_THAT(explanations.front().steps,
                ElementsAre(step("authored", "characters/hero", 1), step("add", "upgrades/add", 1.5F),
                            step("multiply", "upgrades/times", 3), step("bounds", "", 3),
                            step("left out", "items/root", 3)));
    EXPECT_THAT(explanations.back().steps,
                ElementsAre(step("authored", "weapons/zap", 14), step("blend", "weapons/zap", 28),
                            step("multiply", "items/stone", 42), step("add", "decrees/law", 49),
                            step("bounds", "", 49)));
    EXPECT_EQ(explanations.back().value, run.player().weapons.front().stats.damage);
}

TEST(Cards, TakeTheirValuesFromTheContent) {
    Scenario run{grantables_toml};
    const auto card = [&](const char* id) { return offered_card(run.content, run.player().build, run.grantable(id)); };
    EXPECT_THAT(card("zap").changes,
                ElementsAre(FieldsAre("Damage a second", "20", "28"), FieldsAre("Damage", "10", "14")));
    EXPECT_EQ(card("root").rules, "Once you have stayed put for 1 s:\nDamage +100%.");
    run.give("add");
    EXPECT_THAT(card("times").changes, ElementsAre(FieldsAre("Damage", "150%", "300%")));
    EXPECT_EQ(card("times").rules, "When you kill an enemy (25% chance), regain 3 health.");
    run.give("stone");
    EXPECT_THAT(card("stone").changes, ElementsAre(FieldsAre("Weapons' damage", "+50%", "×2")));
}

TEST(Cards, PactShowsBenefitAndPrice) {
    Scenario run{grantables_toml};
    const CardText card = offered_card(run.content, run.player().build, run.grantable("law"));
    EXPECT_EQ(card.rules, "Primary's damage +7.");
    EXPECT_EQ(card.price, "Speed –50%.");
}

TEST(Cards, NameEvolutionPartnersAndWhetherTheyAreHeld) {
    Scenario run{grantables_toml};
    const auto recipes = [&](const char* id) {
        return offered_card(run.content, run.player().build, run.grantable(id)).recipes;
    };
    const Id<WeaponDef> tree = run.content.weapons.find("tree");
    EXPECT_THAT(recipes("twig"), ElementsAre(FieldsAre(run.grantable("stone"), tree, false, "Level 2 + Stone")));
    run.give("twig");
    EXPECT_THAT(recipes("stone"), ElementsAre(FieldsAre(run.grantable("twig"), tree, true, "With Twig 2")));
}

TEST(Cards, EveryShippedCardDescribesItsEffectAtEveryLevel) {
    const Content& content = shipped_content();
    each_grantable(content, [&](GrantableId grantable) {
        if (grantable.as<CharacterDef>() || grantable.as<PickupDef>() || grantable.as<EvolutionDef>() ||
            grantable.as<DifficultyDef>() || grantable.as<ChallengeDef>() || !is_obtainable_kind(grantable))
            return;
        Build build = starting_build(content, content.rules().character);
        while (build.level_of(grantable) < std::min(max_level_of(content, grantable), 5)) {
            const CardText card = offered_card(content, build, grantable);
            const bool says_what_is_new =
                card.rules.find("(was ") != std::string::npos || card.last_level.starts_with("Now: ");
            EXPECT_TRUE(!card.changes.empty() || (build.has(grantable) ? says_what_is_new : !card.rules.empty()))
                << card.title << ", " << card.tag;
            add_to_build(build, grantable, content);
        }
    });
}

/// `lines` is appended to the TOML above, so it starts at line 34 of the file.
std::vector<std::string> errors_with(const std::string& lines) {
    return errors_in(grantables_toml + lines);
}

TEST(Check, ReportsARecipeWithAMissingIngredient) {
    const std::string recipe = "[evolutions.bad]\nresult = 'tree'\ningredients = ";
    EXPECT_THAT(errors_with(recipe + "[{ weapon = 'twig' }, { item = 'stane' }]"),
                ElementsAre(testing::AllOf(HasSubstr("test:36:"), HasSubstr("did you mean \"stone\""))));
    EXPECT_THAT(errors_with(recipe + "[{ weapon = 'twig' }]"),
                ElementsAre(testing::AllOf(HasSubstr("test:36:"), HasSubstr("missing its second ingredient"))));
    EXPECT_THAT(errors_with(recipe + "[{ weapon = 'twig' }, {}]"),
                ElementsAre(HasSubstr("must name one weapon or one item")));
}

TEST(Check, ReportsARecipeThatCouldNeverComplete) {
    const std::string recipe = "[evolutions.bad]\nresult = 'tree'\ningredients = ";
    EXPECT_THAT(errors_with(recipe + "[{ weapon = 'twig', level = 3 }, { item = 'root' }]"),
                ElementsAre(HasSubstr("\"twig\" has only 2")));
    EXPECT_THAT(errors_with(recipe + "[{ weapon = 'tree' }, { item = 'root' }]"),
                testing::Contains(HasSubstr("one that loops")));
}

TEST(Check, LetsAModTakeAnIngredientOutOfThePoolOrMakeItAPrimaryWhichNeverEvolves) {
    Scenario run{std::string{grantables_toml} +
                 "[characters.hero]\nprimary = 'twig'\n[items.gone]\nextends = 'stone'\nweight = "
                 "0\n[evolutions.other]\nresult = 'tree'\ningredients = [{ weapon = 'twig' }, { item = 'gone' }]"};
    run.give("twig");
    run.give("stone");
    EXPECT_FALSE(is_recipe_ready(run.content, run.player().build, run.content.evolutions.defs.front(), 99));
}

TEST(Check, ReportsATriggerWithAnUnknownEventOrNoTarget) {
    const std::string item = "[items.bad]\nname = 'B'\ntriggers = ";
    EXPECT_THAT(errors_with(item + "[{ on = 'kil', do = ['damage'] }]"),
                ElementsAre(testing::AllOf(HasSubstr("test:36:"), HasSubstr("did you mean \"kill\""))));
    EXPECT_THAT(errors_with(item + "[{ on = 'level', do = ['damage'] }]"),
                ElementsAre(HasSubstr("acts on a living enemy")));
    EXPECT_THAT(errors_with(item + "[{ on = 'timer', do = ['heal'] }]"), ElementsAre(HasSubstr("a timer's interval")));
}

TEST(Check, ReportsWeaponsThatCastEachOther) {
    EXPECT_THAT(errors_with("[weapons.echo]\nextends = 'twig'\nending = [{ kind = 'cast', weapon = 'echo' }]"),
                ElementsAre(HasSubstr("in a circle")));
}

TEST(StatPipeline, AVariablesStepsAddUpToItsValue) {
    const Content content = test_content(R"(
        [variables.heat]
        name = "Heat"
        start = 1
        [items.coal]
        name = "Coal"
        modifiers = [{ variable = "heat", add = 10, gain = 2, multiply = 3 }]
    )");
    Build build = starting_build(content, Id<CharacterDef>::at(0));
    build.set(content.items.find("coal"), 1);
    StatTrace steps;
    EXPECT_EQ(variable_value({content, build}, content.variables.find("heat"), &steps), 63);
    std::vector<double> values;
    for (const StatStep& step : steps) values.push_back(step.value);
    EXPECT_THAT(values, ElementsAre(1, 11, 21, 63, 63));
}

} // namespace
} // namespace totality
