#include "support/scenario.h"

namespace totality {
namespace {

constexpr const char* knockback_zap =
    "[weapons.zap]\neffects = [{ kind = 'knockback', distance = 4 }]\nlevels = [{ cooldown = 9 }]\n";

TEST(Knockback, CoversItsDistanceLessResistanceInSevenTicks) {
    Scenario run{std::string{knockback_zap} + "[enemies.dummy]\nknockback_resistance = 0.25"};
    const EnemyHandle target = run.spawn("dummy", {3, 0});
    run.fire_at({3, 0});
    run.step(7);
    EXPECT_THAT(run.position(target), IsNear(Vec2{6, 0}, 0.001));
    run.step(20);
    EXPECT_THAT(run.position(target), IsNear(Vec2{6, 0}, 0.001));
}

TEST(Knockback, IsNotCancelledByTheCrowd) {
    Scenario run{std::string{knockback_zap} + "[enemies.dummy]\nspeed = 3"};
    const EnemyHandle target = run.spawn("dummy", {3, 0});
    for (int x = 4; x < 10; ++x)
        for (int y = -2; y <= 2; ++y) run.spawn("dummy", {static_cast<float>(x), static_cast<float>(y)});
    run.fire_at({3, 0});
    run.step(7);
    EXPECT_THAT(run.position(target), IsNear(Vec2{7, 0}, 0.001));
}

TEST(Knockback, IsStoppedByAWall) {
    Scenario run{knockback_zap};
    run.wall({5, -3}, {5, 3});
    const EnemyHandle target = run.spawn("dummy", {3, 0});
    run.fire_at({3, 0});
    run.step(10);
    EXPECT_NEAR(run.position(target).x, 4.6, 0.01);
}

TEST(Deaths, ManyFatalHitsInOneTickCountAsOneKill) {
    Scenario run{"[enemies.dummy]\nxp = 7\nscore = 3"};
    const EnemyHandle target = run.spawn("dummy", {9, 0});
    for (int i = 0; i < 5; ++i) run.damage(target, 60);
    run.step();
    EXPECT_EQ(run.state.progress.kills, 1);
    EXPECT_EQ(run.state.progress.score, 3);
    EXPECT_EQ(run.state.gems.dropped, 7);
    EXPECT_EQ(run.seen<event::EnemyDied>().size(), 1);
}

TEST(Deaths, ADespawnIsNotAKill) {
    Scenario run{"[enemies.dummy]\nxp = 7"};
    despawn(run.state.enemies, run.spawn("dummy", {9, 0}));
    run.step();
    EXPECT_EQ(run.state.enemies.alive_count(), 0);
    EXPECT_EQ(run.state.progress.kills + run.state.gems.dropped, 0);
}

TEST(Deaths, ASplittingEnemySpawnsOthers) {
    Scenario run{"[enemies.big]\nextends = 'dummy'\nsplit = { enemy = 'dummy', count = 3 }"};
    run.damage(run.spawn("big", {9, 0}), 100);
    run.step(2);
    EXPECT_EQ(run.state.enemies.alive_count(), 3);
}

TEST(Deaths, LootIsDrawnFromATableAndCollectedByWalkingOverIt) {
    Scenario run{"[pickups.heart]\nname = 'H'\neffects = [{ kind = 'heal', amount = 25 }]\n[enemies.dummy]\nloot = [{ "
                 "weight = 0 }, { pickup = 'heart' }]"};
    run.damage_player(40);
    run.damage(run.spawn("dummy", {4, 0}), 100);
    run.run_for(1);
    EXPECT_EQ(run.player().health, 60);
    run.command.move = {1, 0};
    run.run_for(1);
    EXPECT_EQ(run.player().health, 85);
    EXPECT_TRUE(run.state.pickups.empty());
}

TEST(Deaths, LuckLowersTheChanceOfNoLoot) {
    for (const auto& [luck, drops] : {std::pair{"1", 200}, std::pair{"3", 300}}) {
        Scenario run{
            std::string{"[pickups.mint]\nname = 'M'\neffects = ['coins']\n[rules.test.loot]\npickup_cap = 400\n"
                        "[enemies.dummy]\nloot = [{ weight = 1 }, { pickup = 'mint', weight = 1 }]\n"
                        "[characters.hero.stats]\nluck = "} +
            luck};
        for (int x = 10; x < 30; ++x)
            for (int y = -10; y < 10; ++y) run.spawn("dummy", {static_cast<float>(x), static_cast<float>(y)});
        run.kill_all();
        EXPECT_NEAR(static_cast<double>(run.state.pickups.size()), drops, 40);
    }
}

TEST(Criticals, OccurAtTheirChanceAndMultiplyDamage) {
    Scenario run{
        "[characters.hero]\nstats = { critical_chance = 0.25, critical_damage = 3 }\n[enemies.dummy]\nhealth = 1e6"};
    const EnemyHandle target = run.spawn("dummy", {9, 0});
    for (int i = 0; i < 4000; ++i) run.damage(target, 1);
    run.step();
    EXPECT_NEAR(1e6 - run.health(target), 6000, 200);
}

TEST(Freeze, AffectsLaterSpawnsAndLastsForTheLongestOfSeveral) {
    Scenario run{"[enemies.dummy]\nspeed = 3\n[characters.hero.ability]\n"
                 "effects = [{ kind = 'freeze_all', duration = 3 }, { kind = 'freeze_all', duration = 1 }]"};
    run.command.ability = true;
    run.step();
    run.command.ability = false;
    const EnemyHandle late = run.spawn("dummy", {9, 0});
    run.run_for(2.9F);
    EXPECT_EQ(run.position(late), (Vec2{9, 0}));
    run.run_for(1);
    EXPECT_LT(run.position(late).x, 7);
}

TEST(Armour, ReducesDirectHitsButNotDamageOverTime) {
    Scenario run{"[enemies.dummy]\narmor = 0.75"};
    const EnemyHandle dummy = run.spawn("dummy", {5, 0});
    run.damage(dummy, 40);
    run.scratch.queues.enemy_damage.push_back({dummy, 5, {PlayerId::at(0)}, true});
    run.step();
    EXPECT_FLOAT_EQ(run.health(dummy), 85);
}

} // namespace
} // namespace totality
