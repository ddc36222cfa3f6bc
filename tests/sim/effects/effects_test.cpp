#include "sim/effects/effect_world.h"
#include "support/scenario.h"

namespace totality {
namespace {

float stored_value(Scenario& run, std::string_view id) {
    const Loadout loadout = run.player().loadout(run.content);
    return BuildScope{loadout, run.player().stats}.variable(run.content.variables.find(id));
}

constexpr const char* variable_n = "[variables.n]\nname = 'N'\n";

TEST(EffectLimits, ASignalThatRaisesItselfTwiceEndsWithTheChain) {
    Scenario run{std::string{variable_n} + R"(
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
    Scenario run{std::string{variable_n} + R"(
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
    Scenario run{std::string{variable_n} + R"(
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
    Scenario run{std::string{variable_n} + R"(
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

TEST(Effects, AShotThatReboundsHitsAgainAndASlowedBoomerangTurnsAtItsRangeAndReturns) {
    Scenario run{std::string{variable_n} + R"(
[weapons.ball]
name = "Ball"
targeting = "east"
turn = 180
motion = { kind = "straight", rebounds = true }
levels = [{ damage = 1, cooldown = 60, speed = 40, duration = 3, pierce = 99, range = 100 }]
triggers = [{ on = "hit", do = [{ kind = "add", variable = "n" }] }]
[weapons.stick]
name = "Stick"
targeting = "east"
turn = 90
motion = "boomerang"
levels = [{ cooldown = 60, speed = 16, range = 8 }]
flight_interval = 0.25
flight = [{ kind = "if", when = "point.y > 2 and time < 0.4", do = [{ kind = "shot", speed = 0.25 }] }]
)"};
    run.give("ball");
    run.give("stick");
    run.spawn("dummy", {-5, 0});
    float furthest = 0;
    float last = 0;
    for (int i = 0; i < 300; ++i) {
        run.step();
        for (const Projectile& shot : run.state.projectiles.active)
            if (shot.weapon == run.content.weapons.find("stick")) furthest = std::max(furthest, last = shot.position.y);
        if (i == 90) {
            EXPECT_GT(last, 5) << "it was slowed";
        }
    }
    EXPECT_NEAR(furthest, 8, 0.8);
    EXPECT_LT(last, 0.5);
    EXPECT_GE(stored_value(run, "n"), 3);
}

TEST(Effects, ASummonIsCountedAtOnce) {
    Scenario run{R"(
[allies.pet]
name = "Pet"
[items.whistle]
name = "Whistle"
[[items.whistle.triggers]]
on = "ability"
do = [{ kind = "repeat", times = 9, do = [{ kind = "if", when = "count(allies.pet) < 3", do = [{ kind = "summon", ally = "pet" }] }] }]
)"};
    run.give("whistle");
    run.command.ability = true;
    run.step();
    EXPECT_EQ(run.state.allies.all.size(), 3);
}

TEST(Effects, AGiftsGainComesBeforeItsFirstTimer) {
    Scenario run{std::string{variable_n} + R"(
[items.clock]
name = "Clock"
triggers = [
    { on = "gain", when = "source.self", do = [{ kind = "set", variable = "n", to = 5 }] },
    { on = "timer", cooldown = 60, do = [{ kind = "add", variable = "n" }] },
]
[pickups.box]
name = "Box"
effects = [{ kind = "give", card = "items/clock" }]
)"};
    run.state.pickups.push_back({run.content.pickups.find("box"), run.player().position});
    run.run_for(0.2F);
    EXPECT_EQ(stored_value(run, "n"), 6);
}

TEST(Effects, ARerollsTriggersAffectTheCardsThatItDeals) {
    Scenario run{std::string{variable_n} + R"(
[items.before]
name = "Before"
weight = "1 - var.n"
[items.after]
name = "After"
weight = "var.n"
[traits.rule]
name = "Rule"
triggers = [{ on = "reroll", do = [{ kind = "set", variable = "n", to = 1 }] }]
[offers.any]
cards = 1
when = "card.items"
reroll_price = 0
)"};
    run.player().pending_offers.offers = {run.content.offers.find("any")};
    run.step();
    run.command.choice = OfferChoice{0, OfferAction::reroll};
    run.step();
    EXPECT_THAT(run.first_offer().cards, testing::ElementsAre(run.grantable("after")));
}

TEST(Effects, WhatOneEnemyDealsAnotherIsNotThePlayersHit) {
    Scenario run{std::string{variable_n} + R"(
[enemies.bomb]
extends = "dummy"
triggers = [{ on = "becomes", damage = 30, do = [{ kind = "blast", radius = 3 }] }]
[traits.rule]
name = "Rule"
triggers = [{ on = "hit", do = [{ kind = "add", variable = "n" }] }]
)"};
    const EnemyHandle bystander = run.spawn("dummy", {9, 0});
    run.state.enemies.pending_spawns.push_back({run.content.enemies.find("bomb"), {11, 0}});
    run.run_for(0.2F);
    EXPECT_EQ(run.state.enemies.find(bystander)->health, 70);
    EXPECT_EQ(stored_value(run, "n"), 0);
    EXPECT_THAT(run.player().damage_dealt, testing::IsEmpty());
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
