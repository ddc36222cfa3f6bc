#include "support/scenario.h"
#include "world/collision.h"

namespace totality {
namespace {

using testing::ElementsAre;

std::string director_toml(const std::string& fields) {
    return "[stages.arena.director]\ntiers = [{ at = 0, enemies = [{ enemy = 'dummy' }] }]\n" + fields;
}

int population_after(const std::string& fields, float seconds) {
    Scenario run{director_toml(fields)};
    run.run_for(seconds);
    return run.state.enemies.population();
}

TEST(Tiers, UnlockByTimeInAnyOrderAndDecayToAFloor) {
    const Content content = test_content(R"(
        [enemies.a]
        extends = "dummy"
        [enemies.b]
        extends = "dummy"
        [stages.arena.director]
        decay = 0.5
        persistent_floor = 0.4
        phases = [{ at = 30, enemies = [{ enemy = "b", weight = 2 }] }]
        tiers = [
            { at = 20, enemies = [{ enemy = "dummy", weight = 1 }] },
            { at = 0, enemies = [{ enemy = "a", weight = 10, persistent = true }, { enemy = "b", weight = 8 }] },
            { at = 10, enemies = [{ enemy = "b", weight = 6 }] },
        ])");
    const auto weights_at = [&](float seconds) {
        std::array<float, 3> weights{};
        spawn_weights(content.stages.defs.front().director, ticks(seconds), weights);
        return weights;
    };
    EXPECT_THAT(weights_at(9), ElementsAre(10, 8, 0));
    EXPECT_THAT(weights_at(10), ElementsAre(5, 4 + 6, 0));
    EXPECT_THAT(weights_at(20), ElementsAre(4, 2 + 3, 1));
    EXPECT_THAT(weights_at(30), ElementsAre(0, 2, 0));
}

TEST(Spawning, FollowsTheRateOfEachPhase) {
    EXPECT_NEAR(
        population_after("phases = [{ at = 5, rate = 20, target = 900 }, { at = 0, rate = 7, target = 900 }]", 10), 135,
        1);
}

TEST(Spawning, AMarkedEnemyComesInViewWhereItsMarkWasShown) {
    Scenario run{director_toml("marked = { warning = 1, nearest = 4, furthest = 6 }\n"
                               "events = [{ at = 0, enemy = 'dummy' }]")};
    run.run_for(0.9F);
    const View marked = run.view();
    ASSERT_EQ(marked.spawn_marks.size(), 1);
    EXPECT_EQ(marked.enemies_alive, 0);
    EXPECT_NEAR(distance(marked.spawn_marks[0].position, marked.players[0].position), 5, 1.01F);
    run.run_for(0.2F);
    const View arrived = run.view();
    EXPECT_TRUE(arrived.spawn_marks.empty());
    ASSERT_EQ(arrived.enemies.position.size(), 1);
    EXPECT_LT(distance(arrived.enemies.position[0], marked.spawn_marks[0].position), 0.5F);
}

TEST(Spawning, ScalingIsNeverRoundedToNothing) {
    const SpawnScaling scaling{.rounded = true};
    EXPECT_EQ(scaling.scaled(10, 0.26F), 3);
    EXPECT_FLOAT_EQ(scaling.scaled(10, 0.001F), 0.01F);
}

TEST(Spawning, RampsUpToAMinimumIntervalAndStopsAtTheTotal) {
    const std::string ramp =
        "phases = [{ at = 0, rate = 1, target = 900 }]\nquickening = { every = 2, step = 0.5, minimum = 0.25 }\n";
    EXPECT_EQ(population_after(ramp, 2 + 1 + 5.1F), 2 + 2 + 20);
    EXPECT_EQ(population_after(ramp + "total = 9", 20), 9);
}

TEST(Spawning, SlowsPastTheSoftThresholdAndStopsAtTheTarget) {
    const std::string phase = "soft_threshold = 0.5\nphases = [{ at = 0, rate = 50, target = 100 }]";
    EXPECT_NEAR(population_after(phase, 1), 50, 1);
    EXPECT_NEAR(population_after(phase, 2), 86, 2);
    EXPECT_EQ(population_after(phase, 9), 100);
}

TEST(Spawning, WithOverflowContinuesSlowlyToTheCap) {
    const std::string phase = "cap = 150\nsoft_threshold = 1\ncrowded_rate = 0.1\nphases = [{ at = 0, rate = 100, "
                              "target = 100, overflow = true }]";
    EXPECT_NEAR(population_after(phase, 3), 120, 3);
    EXPECT_EQ(population_after(phase, 9), 150);
}

TEST(Spawning, RaisingTheTargetCausesNoBurst) {
    const std::string phases = "phases = [{ at = 0, rate = 30, target = 10 }, { at = 20, rate = 30, target = 900 }]";
    EXPECT_LE(population_after(phases, 20.05F), 10 + 5);
}

TEST(Spawning, APhaseScalesCommonEnemiesAndNotElites) {
    Scenario run{
        director_toml("phases = [{ at = 0, rate = 60, target = 2, health = 3 }]\n"
                      "events = [{ at = 0, enemy = 'elite' }]\n[enemies.elite]\nextends = 'dummy'\nrank = 'elite'")};
    run.run_for(1);
    const std::vector<EnemyHandle> living = run.living_enemies();
    ASSERT_EQ(living.size(), 2);
    EXPECT_EQ(run.health(living[0]), 100);
    EXPECT_EQ(run.health(living[1]), 300);
}

TEST(SpawnEvents, APackComesFromOneSide) {
    Scenario run{director_toml("events = [{ at = 0, enemy = 'dummy', count = 12, spread = 'pack' }]")};
    run.step(10);
    const std::vector<EnemyHandle> pack = run.living_enemies();
    ASSERT_EQ(pack.size(), 12);
    const float side = angle_of(run.position(pack.front()));
    for (const EnemyHandle enemy : pack)
        EXPECT_LT(std::abs(wrap_angle(angle_of(run.position(enemy)) - side)), radians(60));
}

TEST(SpawnEvents, IgnoreTheCapWithinTheReserveAndWaitForRoom) {
    Scenario run{
        director_toml("cap = 20\nreserve = 10\nphases = [{ at = 0, rate = 99, target = 20 }]\nevents = [{ at = 2, "
                      "enemy = 'dummy', count = 13 }]")};
    run.run_for(4);
    EXPECT_EQ(run.state.enemies.alive_count(), 30);
    for (const std::uint32_t slot : {0, 1, 2, 3, 4}) run.damage({slot, 1}, 100);
    run.run_for(1);
    EXPECT_EQ(run.state.enemies.alive_count(), 28);
    EXPECT_EQ(run.seen<event::DirectorEventStarted>().size(), 1);
}

TEST(SurvivalMode, TheBossSpawnsOnceEvenIfThePoolIsFullAndKillingItWins) {
    Scenario run{director_toml(
        "cap = 20\nreserve = 0\nphases = [{ at = 0, rate = 99, target = 20 }]\n"
        "[stages.arena.goal]\ntotality = 4\nboss = 'boss'\n[enemies.boss]\nextends = 'dummy'\nrank = 'boss'")};
    run.run_for(3);
    EXPECT_EQ(run.view().eclipse, 0.75F);
    EXPECT_TRUE(run.view().elites.empty());
    run.run_for(9);
    EXPECT_EQ(run.view().elites.size(), 1);
    EXPECT_EQ(run.seen<event::BossSpawned>().size(), 1);

    run.damage({0, 1}, 100);
    run.step();
    EXPECT_EQ(run.state.outcome, Outcome::running);
    run.damage({20, 1}, 100);
    run.step();
    EXPECT_EQ(run.state.outcome, Outcome::victory);
    EXPECT_EQ(run.seen<event::BossDefeated>().size(), 1);
}

TEST(Placement, IsOutOfEveryonesViewConnectedAndClear) {
    Scenario run{director_toml("phases = [{ at = 0, rate = 120, target = 400 }]"), 2};
    run.state.players[0].position = {50, 0};
    run.state.players[1].position = {25, 10};
    run.wall({-60, -12}, {59, -10}); // seals off the south
    run.wall({-5, 0}, {-2, 20});

    int placed = 0;
    for (int i = 0; i < 240; ++i) {
        run.step();
        for (const Spawn& spawn : run.state.enemies.pending_spawns) {
            ++placed;
            ASSERT_THAT(distance_to_party(run.state.players, spawn.at),
                        testing::AllOf(testing::Gt(27), testing::Lt(32.5)))
                << spawn.at;
            ASSERT_GT(spawn.at.y, -10);
            ASSERT_TRUE(fits(run.state.terrain, spawn.at, 0.4F));
            ASSERT_FALSE(run.enemy_query().any_within(disc(spawn.at, 0.39F)));
        }
    }
    EXPECT_GT(placed, 200);
}

TEST(Placement, GivesUpWhenNoPositionIsValid) {
    Scenario run{director_toml("phases = [{ at = 0, rate = 99, target = 99 }]")};
    for (const int side : {-5, 5}) {
        run.wall({side, -5}, {side, 5});
        run.wall({-5, side}, {5, side});
    }
    run.run_for(2);
    EXPECT_EQ(run.state.enemies.population(), 0);
}

} // namespace
} // namespace totality
