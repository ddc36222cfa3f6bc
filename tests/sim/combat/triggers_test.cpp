#include "support/scenario.h"

namespace totality {
namespace {

std::string trigger_item(const std::string& trigger, const std::string& id = "charm") {
    return "[items." + id + "]\nname = 'C'\nlevels = [{}, { strength = 3, frequency = 2 }]\ntriggers = [{ " + trigger +
           " }]\n";
}

const std::string gives_a_coin = "do = [{ kind = 'coins', amount = 1 }]";

TEST(Triggers, AChainOfThemIsBounded) {
    Scenario run{trigger_item("on = 'kill', damage = 100, do = [{ kind = 'blast', radius = 1.5 }]")};
    run.give("charm");
    const EnemyHandle first = run.spawn("dummy", {3, 0});
    for (int i = 1; i < 10; ++i) run.spawn("dummy", {3 + 1.5F * static_cast<float>(i), 0});
    run.damage(first, 100);
    run.step();
    EXPECT_EQ(run.state.progress.kills, 1 + run.content.rules().combat.trigger_chain);
}

TEST(Triggers, TwoItemsCannotFireEachOtherForeverEvenThroughProjectiles) {
    Scenario run{trigger_item("on = 'hit', damage = 1, do = [{ kind = 'blast', radius = 30 }]") +
                 trigger_item("on = 'hit', damage = 1, do = [{ kind = 'cast', weapon = 'dart' }]", "other") +
                 "[weapons.dart]\nname = 'D'\nlevels = [{}]\n[enemies.dummy]\nhealth = 1e7"};
    run.give("charm");
    run.give("other");
    for (int i = 1; i < 20; ++i) run.spawn("dummy", unit_vector(static_cast<float>(i)) * 6);
    run.damage(run.spawn("dummy", {3, 0}), 1);
    run.run_for(10);
    const std::size_t hits = run.seen<event::EnemyHit>().size();
    EXPECT_GT(hits, 1000);
    run.run_for(5);
    EXPECT_EQ(run.seen<event::EnemyHit>().size(), hits);
}

TEST(Triggers, WaitForTheirConditionAndTheirCooldown) {
    Scenario run{
        trigger_item("on = 'hurt', when = { health_below = 0.5 }, cooldown = 5, do = [{ kind = 'heal', amount = 5 }]")};
    run.give("charm");
    for (const float left : {70.0F, 45.0F, 15.0F}) {
        run.damage_player(30);
        run.run_for(1);
        EXPECT_EQ(run.player().health, left);
    }
}

TEST(Triggers, AnItemsLevelSetsTheirStrengthAndFrequency) {
    Scenario run{trigger_item("on = 'timer', cooldown = 1, do = [{ kind = 'heal', amount = 1 }]")};
    run.player().health = 10;
    run.give("charm", 2);
    run.run_for(5);
    EXPECT_EQ(run.player().health, 10 + 10 * 3);
}

TEST(Triggers, EveryEventOfAnOrdinaryFightFiresThem) {
    for (const std::string_view event_name :
         names("timer", "fire", "hit", "critical", "kill", "afflict", "expire", "hurt", "fall", "ability", "gem",
               "pickup", "level", "before_fire", "before_hit", "before_afflict", "before_hurt", "before_ability",
               "before_gem", "before_pickup", "drop", "stack")) {
        Scenario run{
            trigger_item("on = '" + std::string{event_name} + "', cooldown = 99, " + gives_a_coin) +
            "[statuses.ill]\nname = 'I'\nduration = 0.1\n[weapons.zap]\neffects = ['damage', { kind = 'afflict', "
            "status = 'ill' }]\n"
            "[pickups.mint]\nname = 'M'\neffects = ['mana']\n[characters.hero]\nstats = { critical_chance = 1 }\n"
            "ability.effects = []\n[enemies.dummy]\nhealth = 30\nxp = 50\nloot = [{ pickup = 'mint' }]"};
        run.give("charm");
        run.step();
        EXPECT_EQ(run.player().coins, event_name == "timer" ? 1 : 0) << event_name;
        run.spawn("dummy", {1.2F, 0});
        run.fire_at({5, 0});
        run.command.ability = true;
        run.command.choice = OfferChoice{};
        run.run_for(2);
        for (const float damage : {1.0F, 999.0F}) {
            run.damage_player(damage);
            run.run_for(1);
        }
        EXPECT_EQ(run.player().coins, 1) << event_name;
    }
}

TEST(Triggers, CanFilterByWeaponStatusRankAndCount) {
    const auto coins_for = [](const std::string& filter) {
        Scenario run{trigger_item("on = 'kill', " + filter + ", " + gives_a_coin) +
                     "[statuses.ill]\nname = 'I'\n[weapons.zap]\nlevels = [{ damage = 100 }]\n[enemies.lord]\nextends "
                     "= 'dummy'\nrank = 'elite'\n"
                     "[weapons.ward]\nname = 'W'\nmotion = 'aura'\neffects = [{ kind = 'afflict', status = 'ill' }, "
                     "'damage']\nlevels = [{ damage = 100, area = 3 }]"};
        run.give("charm");
        run.give("ward");
        run.spawn("dummy", {9, 0});
        for (const char* kind : {"dummy", "lord", "lord", "dummy", "lord"}) run.spawn(kind, {-2, 0});
        run.fire_at({9, 0});
        run.step();
        return run.player().coins;
    };
    EXPECT_EQ(coins_for("by = 'primary'"), 1);
    EXPECT_EQ(coins_for("by = 'automatic'"), 5);
    EXPECT_EQ(coins_for("status = 'ill'"), 5);
    EXPECT_EQ(coins_for("champion = true"), 3);
    EXPECT_EQ(coins_for("every = 3"), 2);
    EXPECT_EQ(coins_for("uses = 4"), 4);
}

TEST(Effects, AReviveWorksOnceAndInvulnerabilityBlocksAllDamage) {
    Scenario run{trigger_item(
        "on = 'fall', uses = 1, do = [{ kind = 'revive', share = 0.4 }, { kind = 'veil', duration = 2 }]")};
    run.give("charm");
    for (const float left : {40.0F, 40.0F, 0.0F}) {
        run.damage_player(999, true);
        run.run_for(1.1F);
        EXPECT_EQ(run.player().health, left);
    }
    EXPECT_EQ(run.state.outcome, Outcome::defeat);
}

TEST(Effects, AHealthCostNeverKills) {
    Scenario run{trigger_item("on = 'timer', cooldown = 0.1, do = [{ kind = 'bleed', amount = 30 }]")};
    run.give("charm");
    run.run_for(2);
    EXPECT_EQ(run.player().health, 1);
}

TEST(Effects, AnExecutionKillsOnlyWeakCommonEnemies) {
    Scenario run{"[weapons.zap]\nmotion = 'aura'\neffects = ['damage', { kind = 'execute', below = 0.5 }]\nlevels = [{ "
                 "damage = 30, area = 9 }]\n"
                 "[enemies.lord]\nextends = 'dummy'\nrank = 'elite'"};
    const EnemyHandle common = run.spawn("dummy", {3, 0});
    const EnemyHandle lord = run.spawn("lord", {5, 0});
    run.fire_at({1, 0});
    run.step();
    EXPECT_EQ(run.health(common), 70);
    run.run_for(0.6F);
    EXPECT_EQ(run.health(common), 0);
    EXPECT_EQ(run.health(lord), 40);
}

TEST(Effects, AReloadShortensTheCooldown) {
    Scenario run{trigger_item("on = 'fire', do = [{ kind = 'reload', by = 0.25 }]")};
    run.give("charm");
    run.fire_at({5, 0});
    run.run_for(4.9F);
    EXPECT_EQ(run.seen<event::WeaponFired>().size(), 20) << "twice as many as its cooldown allows";
}

} // namespace
} // namespace totality
