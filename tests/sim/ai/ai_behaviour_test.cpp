#include "sim/derived_state.h"
#include "support/scenario.h"
#include "world/collision.h"

namespace totality {
namespace {

using testing::ElementsAre;

constexpr const char* sentry = R"(
[enemies.sentry]
extends = "dummy"
speed = 4
turn_rate = 10000
movement = { route = "path" }
senses = { range = 10, cone = 90, alert = 8, search = 2 }
patrol = { speed = 0.5, dwell = 1 }
flee = { below = 0.3 }
attacks = [{ action = { kind = "melee", damage = 1, reach = 0.5 }, range = 5, windup = 0.3, recovery = 0, cooldown = 5 }]
[enemies.statue]
extends = "sentry"
patrol = { speed = 0, dwell = 600 }
)";

struct SentryScenario : Scenario {
    SentryScenario() : Scenario(sentry) {}

    EnemyDef& sentry_def() { return content.enemies.defs[content.enemies.find("sentry").index]; }

    /// Spawns an enemy that stands still, facing one direction, until it is alerted.
    EnemyHandle spawn_guard(Vec2 at, Vec2 facing) {
        const EnemyHandle enemy = spawn("statue", at);
        state.enemies.bodies.set_motion(enemy, facing, 0);
        state.ai_states.all.back().perception.until = ticks(600);
        return enemy;
    }

    AlertState alert_state(EnemyHandle enemy) const {
        return std::ranges::find(state.ai_states.all, enemy, &AiState::enemy)->perception.alert_state;
    }

    float speed(EnemyHandle enemy) {
        const Vec2 before = position(enemy);
        step(6);
        return distance(before, position(enemy)) / (6 * tick_seconds);
    }

    EnemyHandle on_patrol(const std::vector<Vec2>& points) {
        state.terrain.routes.push_back({points});
        return spawn("sentry", points.back(), {OrderKind::patrol, Id<Waypoints>::at(0)});
    }
};

TEST(Patrols, LoopThroughTheirWaypointsAtTheirOwnSpeedAndDwellAtEach) {
    SentryScenario run;
    const std::vector<Vec2> points{{20, 0}, {26, 0}, {26, 6}};
    const EnemyHandle enemy = run.on_patrol(points);
    for (const int next : {0, 1, 2, 0}) {
        run.run_for(0.8F);
        EXPECT_NEAR(run.speed(enemy), 2, 0.05);
        ASSERT_TRUE(run.run_until([&] { return distance(run.position(enemy), points[next]) <= 0.5F; }, 5));
        run.run_for(0.9F);
        EXPECT_THAT(run.position(enemy), IsNear(points[next], 0.5));
    }
}

TEST(Patrols, TurnAsSoonAsTheyAreNearEnoughAWaypoint) {
    SentryScenario run;
    run.sentry_def().patrol.arrival = 3;
    const EnemyHandle enemy = run.on_patrol({{20, 10}, {20, 0}});
    EXPECT_TRUE(run.run_until([&] { return run.position(enemy).y > 6.9F; }, 20));
    EXPECT_FALSE(run.run_until([&] { return run.position(enemy).y > 8; }, 20));
}

TEST(Patrols, RandomOrderNeverRepeatsTheCurrentWaypoint) {
    SentryScenario run;
    run.sentry_def().patrol.order = PatrolOrder::random;
    run.on_patrol({{20, 0}, {22, 0}, {22, 2}, {20, 2}});
    const auto waypoint = [&] { return run.state.ai_states.all.front().waypoint; };
    std::array<int, 4> strides{};
    run.step(8);
    for (int i = 0; i < 30; ++i) {
        const int last = waypoint();
        ASSERT_TRUE(run.run_until([&] { return waypoint() != last; }, 3));
        ++strides.at((waypoint() - last + 4) % 4);
    }
    EXPECT_THAT(strides, ElementsAre(0, testing::Gt(2), testing::Gt(2), testing::Gt(2)));
}

TEST(ViewFilter, NeedsRangeAConeAndAClearLine) {
    const auto sees = [](Vec2 at, float off_degrees, float wall_height) {
        SentryScenario run;
        if (wall_height > 0) run.wall({3, -9}, {3, 9}, wall_height);
        const EnemyHandle enemy = run.spawn_guard(at, unit_vector(pi + radians(off_degrees)));
        run.step(4);
        return run.alert_state(enemy) != AlertState::patrol;
    };
    EXPECT_TRUE(sees({9.9F, 0}, 44, 0));
    EXPECT_FALSE(sees({10.1F, 0}, 0, 0));
    EXPECT_FALSE(sees({8, 0}, 46, 0));
    EXPECT_FALSE(sees({8, 0}, 0, 2));
    EXPECT_TRUE(sees({8, 0}, 0, 0.5F));
}

TEST(ViewFilter, ASightingAlertsNearbyEnemiesAndAHitAlertsOneFacingAway) {
    SentryScenario run;
    const EnemyHandle near = run.spawn_guard({9, 7}, {1, 0});
    const EnemyHandle far = run.spawn_guard({9, -9}, {1, 0});
    run.spawn_guard({9, 0}, {-1, 0});
    run.step(4);
    EXPECT_EQ(run.alert_state(near), AlertState::search);
    EXPECT_EQ(run.alert_state(far), AlertState::patrol);
    EXPECT_EQ(run.count(WorldEventKind::spotted), 1);
    run.damage(far, 1);
    run.step(5);
    EXPECT_EQ(run.alert_state(far), AlertState::search);
}

TEST(ViewFilter, LosingThePlayerStartsASearchOfTheLastKnownPositionThatTimesOut) {
    SentryScenario run;
    const EnemyHandle enemy = run.spawn_guard({9, 0}, {-1, 0});
    run.step(4);
    run.player().position = {-20, 0};
    run.run_for(3.5F);
    EXPECT_THAT(run.position(enemy), IsNear(Vec2{}, 0.5));
    EXPECT_EQ(run.alert_state(enemy), AlertState::search);
    run.run_for(1.5F);
    EXPECT_EQ(run.alert_state(enemy), AlertState::patrol);
}

TEST(Chasers, StopAtFourFifthsOfTheirRangeWithHysteresisAndKeepTheirCooldown) {
    SentryScenario run;
    const EnemyHandle enemy = run.spawn_guard({9, 0}, {-1, 0});
    run.run_for(0.3F);
    EXPECT_NEAR(run.speed(enemy), 4, 0.05);
    run.run_for(1.5F);
    const Vec2 stopped = run.position(enemy);
    EXPECT_NEAR(stopped.x, 4, 0.3);

    for (int i = 0; i < 10; ++i) {
        run.player().position.x = stopped.x - (i % 2 == 0 ? 4.9F : 3.5F);
        run.step(4);
        ASSERT_EQ(run.alert_state(enemy), AlertState::attack);
    }
    EXPECT_EQ(run.position(enemy), stopped);

    for (int i = 0; i < 10; ++i) {
        run.player().position.x = run.position(enemy).x - (i % 2 == 0 ? 6.0F : 3.0F);
        run.step(12);
        ASSERT_EQ(run.alert_state(enemy), i % 2 == 0 ? AlertState::chase : AlertState::attack);
    }
    EXPECT_EQ(run.seen<event::EnemyAttacked>().size(), 2); // one telegraph and its hit
}

TEST(Attackers, CircleAtTheirOwnSpeedBetweenAttacks) {
    Scenario run{std::string{sentry} +
                 "[enemies.circler]\nextends = 'sentry'\nsenses = { cone = 360, attack_speed = 0.25 }"};
    const EnemyHandle enemy = run.spawn("circler", {3, 0});
    run.run_for(1);
    const Vec2 before = run.position(enemy);
    run.run_for(0.5F);
    EXPECT_NEAR(distance(run.position(enemy), before), 0.5, 0.03);
    EXPECT_NEAR(length(run.position(enemy)), length(before), 0.05);
}

TEST(Attackers, NeedAVisiblePlayerInRangeAndFleeingTakesPriority) {
    const auto alert_state_of = [](Vec2 facing, float health) {
        SentryScenario run;
        const EnemyHandle enemy = run.spawn_guard({3, 0}, facing);
        run.state.enemies.find(enemy)->health = health;
        run.run_for(0.5F);
        EXPECT_EQ(run.seen<event::EnemyAttacked>().empty(), run.alert_state(enemy) != AlertState::attack);
        return run.alert_state(enemy);
    };
    EXPECT_EQ(alert_state_of({1, 0}, 100), AlertState::patrol);
    EXPECT_EQ(alert_state_of({-1, 0}, 100), AlertState::attack);
    EXPECT_EQ(alert_state_of({-1, 0}, 29), AlertState::flee);
}

TEST(Fleeing, CoversEightMetresAndIsFasterThanChasing) {
    SentryScenario run;
    const EnemyHandle enemy = run.spawn_guard({6, 0}, {-1, 0});
    run.state.enemies.find(enemy)->health = 29;
    run.run_for(0.5F);
    EXPECT_EQ(run.alert_state(enemy), AlertState::flee);
    EXPECT_NEAR(run.speed(enemy), 4.8, 0.05);
    ASSERT_TRUE(run.run_until([&] { return run.alert_state(enemy) != AlertState::flee; }, 3));
    EXPECT_THAT(run.position(enemy), IsNear(Vec2{14, 0}, 0.5));
}

TEST(Fleeing, NeedsAVisibleThreatAndEndsAtAReachablePoint) {
    SentryScenario run;
    run.wall({8, -30}, {8, 30});
    const EnemyHandle blind = run.spawn_guard({-6, 0}, {-1, 0});
    const EnemyHandle cornered = run.spawn_guard({7, 0}, {-1, 0});
    for (const EnemyHandle enemy : {blind, cornered}) run.state.enemies.find(enemy)->health = 29;
    run.run_for(2);
    EXPECT_EQ(run.alert_state(blind), AlertState::patrol);
    EXPECT_LT(run.position(cornered).x, 8);
    EXPECT_GT(std::abs(run.position(cornered).y), 5);
}

TEST(AiState, IsNotCreatedForSimpleEnemies) {
    Scenario run;
    run.spawn("dummy", {5, 0});
    run.step();
    EXPECT_TRUE(run.state.ai_states.all.empty());
}

TEST(Hovering, CrossesLowObstaclesButNotHighOnesAndWalkersCrossNeither) {
    const auto arrives = [](const std::string& movement, float height) {
        Scenario run{"[enemies.dummy]\nspeed = 4\nmovement = " + movement};
        run.wall({4, -20}, {5, 20}, height);
        const EnemyHandle enemy = run.spawn("dummy", {9, 0});
        return run.run_until([&] { return length(run.position(enemy)) < 1.5F; }, 3);
    };
    EXPECT_TRUE(arrives("{ gait = 'hovers' }", 0.8F));
    EXPECT_TRUE(arrives("{ gait = 'hovers', route = 'path' }", 0.8F));
    EXPECT_FALSE(arrives("{ gait = 'hovers' }", 1.2F));
    EXPECT_FALSE(arrives("{ gait = 'swims' }", 0.8F));
}

TEST(Water, SlowsPlayersAndWalkersAndNothingThatSwimsOrHovers) {
    for (const auto& [locomotion, speed] : {std::pair{"walks", 2.4}, {"swims", 4}, {"hovers", 4}}) {
        Scenario run{std::string{"[enemies.dummy]\nspeed = 4\nmovement = { gait = '"} + locomotion + "' }"};
        std::ranges::fill(run.state.terrain.flooded.edit(), 1);
        analyze_terrain(run.state.terrain);
        const EnemyHandle enemy = run.spawn("dummy", {20, 0});
        run.run_for(1);
        const float before = run.position(enemy).x;
        run.command.move = {1, 0};
        run.run_for(1);
        EXPECT_NEAR(run.player().position.x, 3.6, 0.01);
        EXPECT_NEAR(before - run.position(enemy).x, speed, 0.05) << locomotion;
    }
}

TEST(AgentSteering, PassesACorridorBarelyWiderThanTheBodyOnPatrol) {
    SentryScenario run;
    run.sentry_def().radius = 0.47F;
    rebuild_derived_state(run.state, run.content);
    run.wall({22, -59}, {28, -1});
    run.wall({22, 1}, {28, 59});
    const EnemyHandle enemy = run.on_patrol({{33, 5}, {17, -4}});
    ASSERT_TRUE(run.run_until([&] { return run.position(enemy).x > 23; }, 6));
    for (int i = 0; i < 120; ++i) {
        const Vec2 before = run.position(enemy);
        run.step();
        ASSERT_GT(run.position(enemy).x - before.x, 0.8F * 2 * tick_seconds);
        ASSERT_TRUE(fits(run.state.terrain, run.position(enemy), 0.47F));
    }
    EXPECT_TRUE(run.run_until([&] { return distance(run.position(enemy), Vec2{33, 5}) < 0.5F; }, 6));
}

Scenario formation_scenario(const std::string& shape) {
    return Scenario{"[enemies.dummy]\nspeed = 4\n[stages.arena.director]\nevents = [{ at = 0, enemy = 'dummy', count = "
                    "24, spread = '" +
                    shape + "' }]"};
}

TEST(Formations, HoldTheirShapeAsTheyAdvance) {
    for (const char* shape : {"ring", "wall", "stream"}) {
        Scenario run = formation_scenario(shape);
        run.run_for(1);
        const float front_distance = run.state.director.formations.at(0).front_distance;
        run.player().position = {1, 2};
        run.run_for(3);
        const Formation& formation = run.state.director.formations.at(0);
        EXPECT_NEAR(front_distance - formation.front_distance, 3 * 0.8 * 4, 0.01);
        ASSERT_EQ(run.state.ai_states.all.size(), 24);
        for (const AiState& ai : run.state.ai_states.all)
            EXPECT_THAT(run.position(ai.enemy), IsNear(formation.position_of(ai.order.offset), 1.6)) << shape;
    }
}

TEST(Formations, BreakWhenEnoughAreKilledAndTheRestChase) {
    Scenario run = formation_scenario("wall");
    run.run_for(1);
    const std::vector<EnemyHandle> members = run.view().enemies.handle;
    for (const EnemyHandle member : std::span{members}.first(9)) run.damage(member, 100);
    run.step(2);
    EXPECT_EQ(run.state.director.formations.size(), 1);
    run.damage(members[9], 100);
    run.step(2);
    EXPECT_TRUE(run.state.director.formations.empty());
    run.run_for(12);
    EXPECT_THAT(run.view().enemies.position, testing::Each(IsNear(Vec2{}, 4)));
}

} // namespace
} // namespace totality
