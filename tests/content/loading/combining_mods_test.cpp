#include "content/authoring/rename_id.h"
#include "content/loading/load_content.h"
#include "support/scenario.h"
#include "support/test_folder.h"

#include <fmt/format.h>

namespace totality {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// The shipped game, with a mod for each of these files.
Content with_mods(const std::vector<std::pair<std::string, std::string>>& files) {
    const TestFolder folder;
    std::vector folders{shipped_folder()};
    for (const auto& [name, text] : files) {
        const std::string mod = "mod" + std::to_string(folders.size());
        folder.write(std::string{mod}.append("/").append(name), text);
        folders.push_back(folder.path / mod);
    }
    Diagnostics diagnostics;
    std::optional<Content> content = load_content(folders, diagnostics);
    if (!content) throw std::runtime_error{diagnostics.lines().front()};
    return unpack_content(pack_content(*content));
}

TEST(CombiningMods, TwoThatEachAddAnEventToTheMoorBothWorkInOrderOfTime) {
    const auto event_at = [](int time) {
        return std::pair{std::string{"stages/moor.toml"},
                         fmt::format("[[director.events.append]]\nat = {0}\nenemy = 'hound'\ncount = {0}", time)};
    };
    const Content content = with_mods({event_at(333), event_at(7)});
    const auto& events = content.stages[content.stages.find("moor")].director.events;
    EXPECT_EQ(events.size(),
              shipped_content().stages[shipped_content().stages.find("moor")].director.events.size() + 2);
    EXPECT_TRUE(std::ranges::is_sorted(events, {}, [](const auto& event) { return event.at; }));
    EXPECT_EQ(std::ranges::count_if(events, [](const auto& event) { return event.count == 333 || event.at == 7; }), 2);
}

TEST(CombiningMods, AListIsEditedAndANumberIsScaled) {
    const Content content = test_content(R"(
[enemies.tagged]
extends = "dummy"
tags = ["a", "b", "c", "d"]
[enemies.edited]
extends = "tagged"
tags = { remove = ["b"], keep = 2, prepend = ["first"], append = ["last"] }
health = { add = 20, multiply = 1.5 }
)");
    const EnemyDef& edited = content.enemies[content.enemies.find("edited")];
    EXPECT_THAT(edited.tags, ElementsAre("first", "a", "c", "last"));
    EXPECT_EQ(edited.health, 180);
}

TEST(CombiningMods, ARemovedDefinitionTakesItsRowsAndItsRecipesWithIt) {
    const Content content = with_mods({{"enemies/moth.toml", "remove = true"}, {"weapons/axe.toml", "remove = true"}});
    EXPECT_FALSE(content.enemies.find("moth"));
    EXPECT_FALSE(content.weapons.find("axe"));
    EXPECT_LT(content.evolutions.size(), shipped_content().evolutions.size());
    Scenario run{content, {content.stages.find("moor"), {content.rules().character}}};
    run.run_for(5);
    EXPECT_GT(run.state.enemies.alive_count(), 0);
}

TEST(CombiningMods, ACharacterTakesTheirRecipeWithThemAndTheDefaultStageMustBeReplaced) {
    EXPECT_FALSE(with_mods({{"characters/sexton.toml", "remove = true"}}).evolutions.find("sexton_labrys"));
    const TestFolder folder;
    folder.write("enemies/umbra.toml", "remove = true");
    Diagnostics diagnostics;
    EXPECT_FALSE(load_content(std::vector{shipped_folder(), folder.path}, diagnostics));
    EXPECT_THAT(diagnostics.lines(), testing::Contains(HasSubstr("stages/moor cannot do without enemies/umbra")));
    EXPECT_THAT(diagnostics.lines(), testing::Contains(HasSubstr(
                                         "umbra.toml:1:10: error: removing enemies/umbra leaves the rules with no")));
    folder.write("rules/game.toml", "stage = 'marsh'");
    folder.write("achievements/second_night.toml", "remove = true"); // which locks the marsh
    Diagnostics mended;
    EXPECT_TRUE(load_content(std::vector{shipped_folder(), folder.path}, mended)) << mended.lines().back();
}

TEST(CombiningMods, AConstantIsSharedAndALaterModChangesItEverywhere) {
    const Content content = with_mods({{"constants/tough.toml", "value = 3"},
                                       {"enemies/shade.toml", "health = '10 * const.tough'"},
                                       {"constants/tough.toml", "value = 5"}});
    EXPECT_EQ(content.enemies[content.enemies.find("shade")].health, 50);
}

TEST(FormulasInContent, ACycleIsNamed) {
    EXPECT_THAT(errors_in(R"(
[items.a]
name = "A"
modifiers = [{ stat = "speed", add = "stat.luck" }, { stat = "luck", add = "var.x" }]
[variables.x]
name = "X"
value = "stat.speed"
)"),
                ElementsAre(HasSubstr("stat.speed reads stat.luck reads var.x reads stat.speed")));
    EXPECT_THAT(errors_in("[variables.x]\nname = 'X'\nmax = 4\nstart = 'var.x.max'"), testing::IsEmpty());
}

TEST(FormulasInContent, ANameIsCheckedWhereItIsWritten) {
    const auto with_modifier = [](const std::string& formula) {
        return errors_in("[items.a]\nname = 'A'\nmodifiers = [{ stat = 'speed', add = '" + formula + "' }]");
    };
    EXPECT_THAT(with_modifier("2 * stat.armour"),
                ElementsAre(testing::AllOf(HasSubstr(":3:43:"), HasSubstr("stat.armor"))));
    EXPECT_THAT(with_modifier("hit.damage"), ElementsAre(HasSubstr("hit.damage has no value here")));
    EXPECT_THAT(with_modifier("count(tag.nothing)"), ElementsAre(HasSubstr("tag.nothing")));
}

TEST(FormulasInContent, TheAuditNamesWhatCanNeverFire) {
    const auto with_trigger = [](const std::string& keys) {
        return warnings_in("[items.a]\nname = 'A'\ntriggers = [{ " + keys + ", do = ['heal'] }]");
    };
    using testing::Contains;
    EXPECT_THAT(with_trigger("on = 'signal', signal = 'reloaded'"), Contains(HasSubstr("no `signal` effect raises")));
    EXPECT_THAT(with_trigger("on = 'buy'"), Contains(HasSubstr("no offer is a shop")));
    EXPECT_THAT(with_trigger("on = 'hit', when = 'target.health_share > 50'"), Contains(HasSubstr("never holds")));
    EXPECT_THAT(with_trigger("on = 'hit', when = 'target.health_share > 0.5'"),
                testing::Not(Contains(HasSubstr("never holds"))));
}

TEST(CombiningMods, FalseIsAValueOfAnOptionalBoolean) {
    EXPECT_EQ(with_mods({{"rules/game.toml", "hud.coins = false"}}).rules().hud.coins, std::optional{false});
}

TEST(CombiningMods, AWarningDoesNotHideAnErrorOnItsLine) {
    EXPECT_ANY_THROW(with_mods(
        {{"weapons/wand.toml", "effects = { remove = [{ kind = 'win' }], append = [{ kind = 'cancel' }] }"}}));
}

TEST(CombiningMods, AFormulaCannotBeScaledPastTheLengthThatCanBeStored) {
    const std::string formula = "0.5" + std::string(max_text_length - 16, ' ') + "* stat.luck";
    const std::pair first{std::string{"offers/level.toml"}, "extra_card = '" + formula + "'"};
    EXPECT_NO_THROW(with_mods({first}));
    EXPECT_THAT(thrown_message_of([&] {
                    with_mods({first, {"offers/level.toml", "extra_card = { multiply = 2 }"}});
                }),
                HasSubstr("a new formula"));
}

TEST(References, AreSoughtInAFileWhoseKindIsNotText) {
    const TestFolder mod;
    mod.write("weapons/wand.toml", "motion = { kind = 5 }");
    Diagnostics diagnostics;
    const auto packs = read_content_packs(std::array{shipped_folder(), mod.path}, diagnostics);
    EXPECT_THAT(references_to(packs, {"weapons", "wand"}), testing::Not(testing::IsEmpty()));
}

TEST(CombiningMods, AnEditInALevelAppliesToThatLevelsInheritedNumber) {
    const Content content = test_content("[weapons.zap]\nlevels = [{ damage = 10 }, { range = 25 }]\n"
                                         "[weapons.child]\nextends = 'zap'\n"
                                         "levels = [{ damage.multiply = 2 }, { damage.multiply = 2 }]");
    EXPECT_EQ(content.weapons[content.weapons.find("child")].levels[1].damage, 20);
}

TEST(Recipes, CanAskForAnyLevelOfAnIngredient) {
    EXPECT_THAT(errors_in("[weapons.long]\nextends = 'zap'\nlevels = [{}, {}, {}, {}, {}, {}]\n"
                          "[weapons.longer]\nextends = 'zap'\n"
                          "[evolutions.e]\nresult = 'longer'\ncharacter = 'hero'\n"
                          "ingredients = [{ weapon = 'long', level = 6 }]"),
                testing::IsEmpty());
}

TEST(Sets, MayHaveATagWithAHyphen) {
    EXPECT_THAT(errors_in("[weapons.zap]\ntags = ['big-cat']\n"
                          "[traits.cats]\nname = 'Cats'\nset = { tag = 'big-cat', at = [2] }"),
                testing::IsEmpty());
}

} // namespace
} // namespace totality
