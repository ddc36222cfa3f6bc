#include "sim/effects/effect_world.h"
#include "support/scenario.h"

namespace totality {
namespace {

float stored_value(Scenario& run, std::string_view id) {
    const Loadout loadout = run.player().loadout(run.content);
    return BuildScope{loadout, run.player().stats}.variable(run.content.variables.find(id));
}

constexpr const char* counter = "[variables.n]\nname = 'N'\n";

TEST(EffectLimits, ASignalThatRaisesItselfTwiceEndsWithTheChain) {
    Scenario run{std::string{counter} + R"(
[items.loop]
name = "Loop"
triggers = [
    { on = "gain", when = "source.self", do = [{ kind = "signal", signal = "again" }] },
    { on = "signal", signal = "again", do = [{ kind = "add", variable = "n" }, { kind = "repeat", do = [{ kind = "signal", signal = "again" }] }] },
]
)"};
    run.give("loop");
    run.step(10);
    EXPECT_EQ(stored_value(run, "n"), 1 + 2);
}

TEST(EffectLimits, NestedRepeatsStopAtTheTicksBudget) {
    Scenario run{std::string{counter} + R"(
[items.loop]
name = "Loop"
[[items.loop.triggers]]
on = "gain"
do = [{ kind = "repeat", times = 256, do = [{ kind = "repeat", times = 256, do = [{ kind = "repeat", times = 256, do = [{ kind = "repeat", times = 256, do = [{ kind = "add", variable = "n" }] }] }] }] }]
)"};
    run.give("loop");
    run.step();
    EXPECT_GT(stored_value(run, "n"), 0.99 * CombatBudget::max_steps_per_tick);
    EXPECT_LE(stored_value(run, "n"), CombatBudget::max_steps_per_tick);
}

TEST(EffectLimits, DelaysSummonsAndSpawnsThatMultiplyStopAtTheirLimits) {
    Scenario run{R"(
[stages.arena.director]
cap = 300
reserve = 20
[enemies.dummy]
triggers = [{ on = "spawn", do = [{ kind = "spawn", count = 3, distance = 4 }] }]
[allies.imp]
name = "Imp"
duration = 0.05
limit = 256
ending = [{ kind = "summon", ally = "imp", count = 3 }]
[items.loop]
name = "Loop"
triggers = [
    { on = "gain", do = [{ kind = "signal", signal = "again" }, { kind = "summon", ally = "imp" }, { kind = "spawn", enemy = "dummy" }] },
    { on = "signal", signal = "again", do = [{ kind = "repeat", times = 40, do = [{ kind = "after", delay = 0.5, do = [{ kind = "signal", signal = "again" }] }] }] },
]
)"};
    run.give("loop");
    std::size_t most_waiting = 0;
    std::size_t most_allies = 0;
    for (int i = 0; i < 180; ++i) {
        run.step();
        most_waiting = std::max(most_waiting, run.state.scheduled.size());
        most_allies = std::max(most_allies, run.state.allies.all.size());
    }
    EXPECT_THAT(most_waiting, testing::AllOf(testing::Gt(2000), testing::Le(ScheduledEffects::max_count)));
    EXPECT_THAT(most_allies, testing::AllOf(testing::Gt(100), testing::Le(max_allies)));
    EXPECT_EQ(run.state.enemies.population(), 320);
}

TEST(Effects, APlainNumberIsScaledByStrengthAndAFormulaIsNot) {
    Scenario run{R"(
[items.two]
name = "Two"
copies = 2
modifiers = [{ stat = "health", add = 10 }, { stat = "mana", add = "10" }]
)"};
    run.give("two", 2);
    EXPECT_EQ(run.player().stats.health, 120);
    EXPECT_EQ(run.player().stats.mana, 110);
}

TEST(Effects, WhatAModifierAddsToAVariableCanBeSpent) {
    Scenario run{std::string{counter} + R"(
[items.lives]
name = "Lives"
modifiers = [{ variable = "n", add = 2 }]
triggers = [{ on = "ability", do = [{ kind = "add", variable = "n", amount = -1 }] }]
)"};
    run.give("lives");
    run.command.ability = true;
    run.step();
    EXPECT_EQ(stored_value(run, "n"), 1);
    run.run_for(10);
    EXPECT_EQ(stored_value(run, "n"), 0);
}

TEST(Effects, PickupsTouchedInOneTickEachPayTheNewPrice) {
    Scenario run{std::string{counter} + R"(
[pickups.box]
name = "Box"
price = "10 + 10 * var.n"
effects = [{ kind = "add", variable = "n" }]
)"};
    run.player().coins = 35;
    run.state.pickups.assign(3, {run.content.pickups.find("box"), run.player().position});
    run.step();
    EXPECT_EQ(run.player().coins, 5);
    EXPECT_EQ(run.state.pickups.size(), 1);
}

TEST(Effects, AnOffersOwnWeightNeverDealsAnEnemysWeapon) {
    Scenario run{R"(
[weapons.spit]
name = "Spit"
weight = 0
levels = [{}]
[weapons.secret]
extends = "spit"
[enemies.dummy]
attacks = [{ action = { kind = "shoot", weapon = "spit" } }]
[offers.any]
cards = 5
weight = 1
when = "card.weapons"
)"};
    run.player().pending_offers.offers = {run.content.offers.find("any")};
    run.step();
    EXPECT_THAT(run.first_offer().cards, testing::ElementsAre(run.grantable("secret")));
}

} // namespace
} // namespace totality
