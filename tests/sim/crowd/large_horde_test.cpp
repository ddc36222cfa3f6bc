#include "support/scenario.h"
#include <gtest/gtest.h>

namespace totality {
namespace {

TEST(Blasts, ALargeBlastExpandsAndHitsEachMovingEnemyOnce) {
    Scenario run{R"([enemies.dummy]
        speed = 5
        [rules.test.combat]
        blast_at_once = 5
        blast_speed = 20
        [pickups.bomb]
        name = "Bomb"
        damage = 10
        effects = [{ kind = "blast", radius = 25, knockback = 4 }])"};
    std::vector<EnemyHandle> within(23);
    for (std::size_t i = 0; i < within.size(); ++i)
        within[i] = run.spawn("dummy", unit_vector(static_cast<float>(i)) * static_cast<float>(i + 2));
    const EnemyHandle beyond = run.spawn("dummy", {26.5F, 0});
    run.state.pickups.push_back({run.content.pickups.find("bomb"), {}});
    run.step();
    EXPECT_EQ(run.health(within[2]), 90);
    run.run_for(0.5F);
    EXPECT_EQ(run.health(within[12]), 90);
    EXPECT_EQ(run.health(within[15]), 100);
    run.run_for(1);
    for (const EnemyHandle enemy : within) EXPECT_EQ(run.health(enemy), 90);
    EXPECT_EQ(run.health(beyond), 100);
    EXPECT_TRUE(run.state.blasts.expanding.empty());
}

TEST(LargeHorde, OnlyItsNearEnemiesAndItsElitesAreViewedInFull) {
    Scenario run{R"([enemies.chief]
        extends = "dummy"
        rank = "elite"
        [stages.arena]
        terrain.size = 200
        director = { cap = 30000, recalls = false }
        camera = [{ at = 0, span = 200 }])"};
    for (int i = 0; i < 160 * 160; ++i) run.spawn("dummy", Tile{i % 160 - 80, i / 160 - 80}.centre());
    const EnemyHandle chief = run.spawn("chief", {90, 0});
    const View view = run.view();
    EXPECT_EQ(view.enemies.size() + view.distant_enemies.size(), 160 * 160 + 1);
    EXPECT_NEAR(static_cast<double>(view.enemies.size()), pi * square(run.content.stages.defs.front().view_radius), 40);
    EXPECT_THAT(view.enemies.handle, testing::Contains(chief));
}

TEST(LargeHorde, ALimitRemovesTheFurthestWithoutKillsAndHoldsTheDirectorToIt) {
    Scenario run{R"([stages.arena]
        terrain.size = 200
        [stages.arena.director]
        cap = 30000
        recalls = false
        phases = [{ at = 0, rate = 6000, target = 30000, depth = 60, enemies = [{ enemy = "dummy" }] }])"};
    for (int i = 0; i < 100 * 100; ++i) run.spawn("dummy", Tile{i % 100 - 50, i / 100 - 50}.centre());
    run.command.horde_limit = 6000;
    run.step();
    run.command.horde_limit = 0;
    run.step(10);
    EXPECT_EQ(run.state.enemies.alive_count(), 6000);
    EXPECT_EQ(run.state.progress.kills, 0);
    for (const EnemyHandle enemy : run.living_enemies()) ASSERT_LT(length(run.position(enemy)), 44);
}

TEST(GlobalFlowField, LeadsEnemiesThroughAGapBeyondTheLocalField) {
    Scenario run{"[enemies.dummy]\nspeed = 9\n[stages.arena]\nterrain.size = 160\ndirector.recalls = false"};
    run.wall({55, -80}, {55, 19});
    run.wall({55, 23}, {55, 79});
    run.wall({55, -10}, {70, -10});
    const EnemyHandle enemy = run.spawn("dummy", {60, -20});
    run.run_for(2);
    EXPECT_GT(run.position(enemy).x, 55);
    EXPECT_TRUE(run.run_until([&] { return length(run.position(enemy)) < 2; }, 25)) << run.position(enemy);
}

TEST(TimedPartyBuffs, AreEachGrantedOnceAtTheirTime) {
    Scenario run{R"([blessings.gift]
        name = "Gift"
        weight = 0
        modifiers = [{ stat = "area", add = 1 }]
        [stages.arena]
        boons = [{ at = 1, blessing = "gift" }, { at = 2, blessing = "gift" }])"};
    for (const float area : {1.0F, 2.0F, 3.0F, 3.0F}) {
        run.run_for(0.9F);
        EXPECT_EQ(run.player().stats.area, area);
    }
}

} // namespace
} // namespace totality
