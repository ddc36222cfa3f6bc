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

TEST(SpatialGrid, AgreesWithBruteForceAndSortsIdenticallyAtAnyThreadCount) {
    constexpr std::uint32_t count = 5 * rows_per_chunk + 7;
    Random random;
    Bodies unsorted;
    for (std::uint32_t slot = 0; slot < count; ++slot)
        add_body(unsorted, slot % 11 == 0 ? Bodies::vacant : slot, random.in_ring(0, 70), slot % 97 == 0 ? 2 : 0.3F, 1);
    std::vector<Hash> hashes;
    for (const ExecutionOptions execution :
         {ExecutionOptions{1, Simd::scalar}, ExecutionOptions{2}, ExecutionOptions{3}}) {
        Bodies bodies = unsorted;
        std::vector<std::uint32_t> rows(count);
        SpatialGrid grid{count};
        grid.sort(bodies, rows, 0.2F, Workers{execution});
        hashes.push_back(hash_of(bodies.slot));
        for (int i = 0; i < 12; ++i) {
            const Vec2 from = random.in_ring(0, 80);
            const Capsule shape{from, from + random.in_ring(0, 40), static_cast<float>(i * i) / 8};
            std::vector<std::uint32_t> found;
            std::vector<std::uint32_t> expected;
            grid.for_each_near(shape, [&](std::size_t row) {
                if (overlaps_disc(shape, bodies.position(row), bodies.radius[row])) found.push_back(bodies.slot[row]);
            });
            for (std::uint32_t slot = 0; slot < count; ++slot)
                if (slot % 11 != 0 && overlaps_disc(shape, unsorted.position(slot), unsorted.radius[slot]))
                    expected.push_back(slot);
            std::ranges::sort(found);
            ASSERT_EQ(found, expected);
        }
    }
    EXPECT_THAT(hashes, testing::Each(hashes.front()));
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
