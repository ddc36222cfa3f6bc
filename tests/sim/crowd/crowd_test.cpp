#include "schema/describe.h"
#include "schema/encode.h"
#include "support/scenario.h"
#include "world/collision.h"

namespace totality {
namespace {

constexpr const char* walkers = "[enemies.dummy]\nspeed = 3\nmovement = { orbit = 0.6 }\n";

std::vector<EnemyHandle> spawn_block(Scenario& run, Vec2 corner, int columns, int lines) {
    std::vector<EnemyHandle> block;
    for (int x = 0; x < columns; ++x)
        for (int y = 0; y < lines; ++y)
            block.push_back(run.spawn("dummy", corner + Vec2{static_cast<float>(x), static_cast<float>(y)}));
    return block;
}

int count_within(Scenario& run, const Capsule& shape) {
    int count = 0;
    run.enemy_query().within(shape, [&](std::size_t) { ++count; });
    return count;
}

float closest_pair(const Scenario& run, const std::vector<EnemyHandle>& enemies) {
    float min_distance = 1e9F;
    for (std::size_t i = 0; i < enemies.size(); ++i)
        for (std::size_t j = 0; j < i; ++j)
            min_distance = std::min(min_distance, distance(run.position(enemies[i]), run.position(enemies[j])));
    return min_distance;
}

TEST(Pursuit, TheFrontRankFollowsAFleeingPlayerAtNearlyFullSpeed) {
    Scenario run{std::string{walkers} + "[characters.hero]\nstats = { speed = 3 }"};
    const std::vector<EnemyHandle> crowd = spawn_block(run, {-28, -8}, 20, 17);
    const auto front = [&] {
        std::vector<float> xs(crowd.size());
        std::ranges::transform(crowd, xs.begin(), [&](EnemyHandle enemy) { return run.position(enemy).x; });
        std::ranges::sort(xs, std::greater{});
        return xs[15];
    };
    run.run_for(2.5F);
    run.command.move = {1, 0};
    const float start = front();
    run.run_for(10);
    EXPECT_GE((front() - start) / 10, 0.9 * 3);
}

TEST(Pursuit, ACrowdFromOneSideSurroundsAStationaryPlayer) {
    Scenario run{walkers};
    spawn_block(run, {-25, -5}, 15, 11);
    run.run_for(14);
    for (int sector = 0; sector < 8; ++sector)
        EXPECT_GT(count_within(run, disc(unit_vector(tau * static_cast<float>(sector) / 8) * 1.1F, 0.3F)), 0) << sector;
}

TEST(Pursuit, ACrowdRefillsAGapThatAWeaponCuts) {
    Scenario run{walkers};
    const std::vector<EnemyHandle> crowd = spawn_block(run, {-12.5F, -12.5F}, 26, 26);
    run.run_for(10);
    const Capsule gap{{2, 0}, {6, 0}, 1.2F};
    const int before = count_within(run, gap);
    for (const EnemyHandle enemy : crowd)
        if (overlaps_disc(gap, run.position(enemy), 0.4F + 3 * tick_seconds)) run.damage(enemy, 100);
    run.step();
    ASSERT_EQ(count_within(run, gap), 0);
    run.run_for(2);
    EXPECT_GE(count_within(run, gap), 0.8 * before);
}

TEST(Steering, AnEnemyWithARingKeepsToItAndCircles) {
    Scenario run{"[enemies.dummy]\nspeed = 3\nmovement = { ring = 8, orbit = 0.6 }"};
    const EnemyHandle enemy = run.spawn("dummy", {15, 0});
    run.run_for(6);
    const Vec2 before = run.position(enemy);
    run.run_for(2);
    EXPECT_NEAR(length(run.position(enemy)), 8, 0.3);
    EXPECT_GT(distance(run.position(enemy), before), 2);
}

TEST(Steering, OrbitDirectionAndSpeedVaryPerEnemy) {
    Scenario run{"[enemies.dummy]\nspeed = 3\nturn_rate = 10000\nmovement = { ring = 12, orbit = 0.5, jitter = 0.4 }"};
    for (int i = 0; i < 16; ++i) run.spawn("dummy", unit_vector(tau * static_cast<float>(i) / 16) * 12);
    run.run_for(0.3F);
    const EnemyColumns enemies = run.view().enemies;
    ASSERT_EQ(enemies.size(), 16);
    std::vector<float> speeds(enemies.size());
    for (std::size_t row = 0; row < enemies.size(); ++row)
        speeds[row] = cross(normalize_or(enemies.position[row], Vec2{}), enemies.step[row]) / tick_seconds;
    EXPECT_LT(std::ranges::min(speeds), 0);
    EXPECT_GT(std::ranges::max(speeds), 0);
    for (float& speed : speeds) speed = std::abs(speed);
    EXPECT_THAT(speeds, testing::Each(testing::FloatNear(1.5F, 0.65F)));
    EXPECT_GT(std::ranges::max(speeds) - std::ranges::min(speeds), 0.3);
}

TEST(Separation, CoincidentEnemiesSeparateNoFasterThanTheirSpeed) {
    Scenario run{walkers};
    std::vector<EnemyHandle> heap(20);
    for (EnemyHandle& enemy : heap) enemy = run.spawn("dummy", {20, 0});
    for (int i = 0; i < 180; ++i) {
        run.step();
        for (const Vec2 step : run.view().enemies.step) ASSERT_LE(length(step), 3.001F * tick_seconds);
    }
    EXPECT_GT(closest_pair(run, heap), 0.7);
}

TEST(Separation, ContinuesForEnemiesThatHaveStoppedToAttack) {
    Scenario run{std::string{walkers} + "attacks = [{ action = 'blast', range = 20, windup = 9 }]"};
    const std::vector pair{run.spawn("dummy", {9, 0}), run.spawn("dummy", {9.1F, 0})};
    run.run_for(1);
    EXPECT_EQ(run.state.enemies.find(pair[0])->pose, Pose::winding_up);
    EXPECT_GT(closest_pair(run, pair), 0.8);
}

TEST(Separation, DeepOverlapNeverIncreasesAndIsResolved) {
    Scenario run{std::string{walkers} + "[enemies.rock]\nextends = 'dummy'\nspeed = 0\nmass = 100"};
    const EnemyHandle rock = run.spawn("rock", {10, 0});
    const EnemyHandle walker = run.spawn("dummy", {10.3F, 0});
    const auto dist = [&] { return distance(run.position(rock), run.position(walker)); };
    for (int i = 0; i < 30 && dist() < 0.7F; ++i) {
        const float before = dist();
        run.step();
        ASSERT_GE(dist(), before);
    }
    EXPECT_GE(dist(), 0.7F);
}

TEST(Separation, AHeavyBodyPushesThroughLightOnes) {
    Scenario run{std::string{walkers} + "[enemies.giant]\nextends = 'dummy'\nradius = 1.5\nmass = 100"};
    const std::vector<EnemyHandle> crowd = spawn_block(run, {-7.5F, -7.5F}, 16, 16);
    const EnemyHandle giant = run.spawn("giant", {16, 0});
    run.run_for(15);
    EXPECT_LT(length(run.position(giant)), 3);
    for (const EnemyHandle enemy : crowd) EXPECT_GT(distance(run.position(enemy), run.position(giant)), 1.5);
}

class Routes : public testing::TestWithParam<const char*> {
protected:
    static std::string content(float radius) {
        return std::string{"[enemies.dummy]\nspeed = 3\nradius = "} + std::to_string(radius) +
               "\nmovement = { route = '" + GetParam() + "' }";
    }
};

TEST_P(Routes, LeadOutOfADeadEndThatFacesAway) {
    for (const float radius : {0.3F, 0.45F, 0.9F}) {
        Scenario run{content(radius)};
        run.wall({5, -5}, {5, 5});
        run.wall({5, 5}, {11, 5});
        run.wall({5, -5}, {11, -5});
        const EnemyHandle enemy = run.spawn("dummy", {7.5F, 0.2F});
        run.run_for(11);
        EXPECT_LT(length(run.position(enemy)), 1.5) << radius;
    }
}

TEST_P(Routes, GoRoundAGapThatIsNarrowerThanTheBody) {
    for (const auto& [radius, gap] : {std::pair{0.55F, 1}, {0.7F, 1}, {1.0F, 1}, {1.2F, 2}}) {
        for (const char* locomotion : {"walks", "hovers"}) {
            for (const Vec2 start : {Vec2{9, 0.5F}, Vec2{6 + radius, 0.5F}, Vec2{8, -2}}) {
                std::string toml = content(radius);
                Scenario run{toml.insert(toml.size() - 1, std::string{", gait = '"} + locomotion + "'")};
                run.wall({5, -5}, {5, -1});
                run.wall({5, gap}, {5, 5});
                const EnemyHandle enemy = run.spawn("dummy", start);
                run.run_for(9);
                EXPECT_LT(length(run.position(enemy)), radius + 1) << radius << locomotion << start;
            }
        }
    }
}

TEST_P(Routes, TakeAGapOfTwoTilesToAPlayerWhoHidesInACorner) {
    Scenario run{content(0.9F)};
    run.wall({5, -25}, {5, 2});
    run.wall({5, 5}, {5, 25});
    run.wall({-1, -1}, {-1, 4});
    run.wall({-1, -1}, {4, -1});
    run.player().position = {0.45F, 0.45F};
    const EnemyHandle enemy = run.spawn("dummy", {9, -3});
    run.run_for(8);
    EXPECT_LT(distance(run.position(enemy), run.player().position), 2);
}

TEST_P(Routes, PassACorridorBarelyWiderThanTheBodyWithoutJitter) {
    Scenario run{content(0.47F)};
    run.wall({3, 3}, {12, 25});
    run.wall({3, -25}, {12, 1});
    const EnemyHandle enemy = run.spawn("dummy", {16, -3});
    Vec2 last;
    for (int i = 0; i < 480 && length(run.position(enemy)) > 1.5F; ++i) {
        const Vec2 before = run.position(enemy);
        run.step();
        const Vec2 step = run.position(enemy) - before;
        ASSERT_GE(dot(step, last), 0) << before;
        last = step;
    }
    EXPECT_LE(length(run.position(enemy)), 1.5);
}

INSTANTIATE_TEST_SUITE_P(Enemies, Routes, testing::Values("flow", "path"),
                         [](const auto& route) { return route.param; });

TEST(FlowField, NoEnemyGetsStuckAmongScatteredObstacles) {
    Scenario run{std::string{walkers} + R"([props.post]
        [stages.arena.terrain]
        features_per_hectare = 400
        features = [{ props = ["post"], count = 3 }, { layout = "row", props = ["post"], count = 7 }])"};
    std::vector<EnemyHandle> crowd;
    for (int i = 0; i < 200; ++i)
        if (const Tile tile = tile_at(unit_vector(tau * static_cast<float>(i) / 200) * 28);
            run.state.terrain.open(tile))
            crowd.push_back(run.spawn("dummy", tile.centre()));
    for (int second = 0; second < 20; ++second) {
        run.run_for(1);
        for (const EnemyHandle enemy : crowd)
            if (run.state.enemies.is_alive(enemy) && length(run.position(enemy)) < 5) run.damage(enemy, 100);
    }
    EXPECT_EQ(run.state.enemies.alive_count(), 0);
}

/// Ragged rows of posts, with gaps of every width up to three tiles, and a way between the rows.
struct ObstacleScenario : Scenario {
    ObstacleScenario(float radius, std::uint64_t seed)
        : Scenario("[enemies.dummy]\nspeed = 3\nradius = " + std::to_string(radius)) {
        Random random{seed};
        for (int y = -24; y <= 24; y += 4) {
            for (int x = -24; x <= 24 && y != 0; x += 1 + random.below(4)) {
                const Tile post{x, y + random.below(2)};
                wall(post, post);
            }
        }
        for (int i = 0; i < 160; ++i)
            if (const Vec2 at = unit_vector(tau * static_cast<float>(i) / 160) * 22; fits(state.terrain, at, 1))
                starts.push_back(at);
    }

    /// Each enemy is killed as it arrives.
    bool all_arrive_from(std::span<const Vec2> spots) {
        for (const Vec2 spot : spots) spawn("dummy", spot);
        for (int second = 0; second < 40 && state.enemies.alive_count() > 0; ++second) {
            run_for(1);
            for (const EnemyHandle enemy : living_enemies())
                if (length(position(enemy)) < 4) damage(enemy, 100);
        }
        return state.enemies.alive_count() == 0;
    }

    std::vector<Vec2> starts;
};

TEST(FlowField, NoWideBodyGetsStuckAmongScatteredObstacles) {
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        for (const float radius : {0.55F, 0.75F, 0.95F}) {
            ObstacleScenario run{radius, seed};
            ASSERT_GT(run.starts.size(), 40);
            EXPECT_TRUE(run.all_arrive_from(run.starts)) << radius << ", " << seed;
        }
    }
}

TEST(Paths, AreRecomputedWhenTheirGoalHasMovedAMetreButNeverWithinTheirInterval) {
    Scenario run{"[enemies.dummy]\nmovement = { route = 'path' }"};
    run.wall({5, -5}, {5, 5});
    run.spawn("dummy", {9, 0});
    const auto updated_after = [&](float x, int steps) {
        run.player().position.x = x;
        run.step(steps);
        return run.state.ai_states.all.front().path_updated_at.count;
    };
    EXPECT_EQ(updated_after(0, 1), 0);
    EXPECT_EQ(updated_after(0.9F, 99), 0);
    EXPECT_EQ(updated_after(1.1F, 1), 100);
    EXPECT_EQ(updated_after(3, 17), 100);
    EXPECT_EQ(updated_after(3, 82), 118);
}

TEST(FlowField, ABrokenPropOpensTheWay) {
    Scenario run{"[props.post]\n[enemies.dummy]\nspeed = 3\nmovement = { route = 'trample' }"};
    run.wall({5, 0}, {5, 0});
    run.state.terrain.props.push_back({run.content.props.find("post"), {5, 0}});
    const EnemyHandle enemy = run.spawn("dummy", {9, 0.5F});
    run.run_for(3);
    EXPECT_EQ(run.seen<event::PropBroken>().size(), 1);
    EXPECT_TRUE(run.state.terrain.reachable({5, 0}));
    EXPECT_LT(length(run.position(enemy)), 1.5);
}

TEST(AiLod, TurnRateIsIndependentOfTheThinkInterval) {
    for (const char* every : {"1", "6"}) {
        Scenario run{std::string{"[enemies.dummy]\nturn_rate = 45\n[rules.test.thinking]\nfull_every = "} + every};
        const EnemyHandle enemy = run.spawn("dummy", {10, 0});
        run.step();
        run.player().position = {10, 10};
        run.run_for(1);
        EXPECT_NEAR(angle_of(run.state.enemies.heading(enemy)), radians(135), 0.01) << every;
    }
}

TEST(AiLod, AStragglerThatCannotBeRelocatedSleeps) {
    Scenario run{walkers};
    for (const int side : {-5, 5}) {
        run.wall({side, -5}, {side, 5});
        run.wall({-5, side}, {5, side});
    }
    const EnemyHandle straggler = run.spawn("dummy", {-50, 50});
    run.run_for(2);
    EXPECT_THAT(run.position(straggler), IsNear(Vec2{-50, 50}, 0.01));
}

TEST(AiLod, EnemiesOutOfViewStillApproachAndStragglersAreRelocated) {
    Scenario run{walkers};
    const EnemyHandle hidden = run.spawn("dummy", {40, 0});
    const EnemyHandle straggler = run.spawn("dummy", {-55, 55});
    run.step(5);
    EXPECT_THAT(length(run.position(straggler)), testing::AllOf(testing::Gt(26), testing::Lt(33)));
    run.run_for(2);
    EXPECT_NEAR(run.position(hidden).x, 34, 0.3);
}

TEST(EnemyPool, AReusedSlotEqualsANewOneAndItsOldHandleIsStale) {
    Scenario used{"[enemies.other]\nextends = 'dummy'\nphases = [{ below = 0.9 }]"};
    const EnemyHandle old = used.spawn("other", {9, 0});
    used.damage(old, 50);
    add_knockback(used.state.enemies, old, {1, 0}, {60});
    used.step(2);
    used.damage(old, 50);
    used.step();
    const EnemyHandle reused = used.spawn("dummy", {5, 0});

    Scenario fresh{"[enemies.other]\nextends = 'dummy'"};
    fresh.step(3);
    const EnemyHandle first = fresh.spawn("dummy", {5, 0});
    const Enemy expected = *fresh.state.enemies.find(first);

    ASSERT_EQ(reused.slot, old.slot);
    EXPECT_EQ(hash_of(*used.state.enemies.find(reused)), hash_of(expected));
    EXPECT_EQ(used.state.enemies.find(old), nullptr);
    used.damage(old, 50);
    used.step(5);
    EXPECT_EQ(used.health(reused), 100);
    EXPECT_EQ(used.position(reused), (Vec2{5, 0}));
}

TEST(EnemyPool, SpawnScalingAppliesFromTheFirstTick) {
    Scenario run{"[enemies.dummy]\ntouch_damage = 5"};
    queue_spawn(run.state.enemies, {run.content.enemies.find("dummy"), {0.5F, 0}, {.health = 2, .damage = 3}});
    run.step();
    EXPECT_EQ(run.state.enemies.slots.front().health, 200);
    EXPECT_EQ(run.player().health, 85);
}

TEST(Steering, AnEnemyThatWeavesSwingsToBothSidesAndStillArrives) {
    Scenario run{"[enemies.dummy]\nspeed = 4\nmovement = { weave = 1 }"};
    const EnemyHandle snake = run.spawn("dummy", {20, 0});
    std::array<float, 2> sideways{};
    const auto has_arrived = [&] {
        const float speed =
            cross(normalize_or(run.position(snake), Vec2{}), run.state.enemies.bodies.delta(0)) / tick_seconds;
        sideways = {std::min(sideways[0], speed), std::max(sideways[1], speed)};
        return length(run.position(snake)) < 2;
    };
    EXPECT_TRUE(run.run_until(has_arrived, 8));
    EXPECT_THAT(sideways, testing::ElementsAre(testing::Lt(-2), testing::Gt(2)));
}

} // namespace
} // namespace totality
