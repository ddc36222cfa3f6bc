#include "content/card_text.h"
#include "content/pipeline.h"
#include "support/scenario.h"

namespace totality {
namespace {

constexpr const char* charms = R"(
[upgrades.add]
name = "Add"
modifiers = [{ stat = "damage", add = 0.5 }, { stat = "armour", add = 0.5 }]
[upgrades.times]
name = "Times"
modifiers = [{ stat = "damage", multiply = 2 }]
triggers = [{ on = "kill", when = { chance = 0.25 }, do = [{ kind = "heal", amount = 3 }] }]
[weapons.zap]
scaling = { damage = 0.5 }
levels = [{}, { damage = 14 }]
)";

TEST(Stats, AddsComeBeforeMultipliesWhateverTheOrderOfPicking) {
    for (const auto& order : {std::array{"add", "times"}, std::array{"times", "add"}}) {
        Scenario run{charms};
        for (const char* upgrade : order) run.give_upgrade(upgrade);
        EXPECT_EQ(run.player().stats.damage, 3);
    }
}

TEST(Stats, StayWithinTheirBounds) {
    const Content content = test_content(charms);
    const Stats stats = player_stats(content, content.characters.defs.front(), std::array{5, 99});
    EXPECT_FLOAT_EQ(stats.armour, 0.8F);
    EXPECT_EQ(stats.damage, 1000);
}

TEST(Stats, AWeaponFeelsEachStatByItsOwnWeight) {
    const WeaponLevel figures =
        weapon_figures(test_content(charms).weapons.defs.front(), 2, {.damage = 3, .cooldown = 0.5F});
    EXPECT_EQ(figures.damage, 14 * (1 + 0.5F * (3 - 1)));
    EXPECT_EQ(figures.cooldown, 0.25F);
}

TEST(Cards, TakeTheirFiguresFromTheContent) {
    using testing::ElementsAre;
    using testing::FieldsAre;
    const Content content = test_content(charms);
    EXPECT_THAT(weapon_card(content.weapons.defs.front(), 2, {}).changes, ElementsAre(FieldsAre("Damage", "10", "14")));

    const CardText card =
        upgrade_card(content, content.upgrades.find("times"), content.characters.defs.front(), std::array{1, 0});
    EXPECT_THAT(card.changes, ElementsAre(FieldsAre("Damage", "150%", "300%")));
    EXPECT_EQ(card.body, "On a kill, 25% of the time: heal 3.");
}

} // namespace
} // namespace totality
