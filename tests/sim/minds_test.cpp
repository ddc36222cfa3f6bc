#include "support/scenario.h"
#include "world/collide.h"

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

struct Watched : Scenario {
    Watched() : Scenario(sentry) {}

    EnemyDef& sentry_def() { return content.enemies.defs[content.enemies.find("sentry").index]; }

    /// Spawns an enemy that stands still, facing one direction, until it is alerted.
    EnemyHandle post(Vec2 at, Vec2 facing) {
        const EnemyHandle enemy = spawn("statue", at);
        state.enemies.bodies.drive(state.enemies.rows[enemy.slot], facing, 0, 4);
        state.minds.all.back().notion.until = ticks(600);
        return enemy;
    }

    Wit wit(EnemyHandle enemy) const { return std::ranges::find(state.minds.all, enemy, &Mind::enemy)->notion.wit; }

    float speed(EnemyHandle enemy) {
        const Vec2 before = position(enemy);
        step(6);
        return distance(before, position(enemy)) / (6 * tick_seconds);
    }

    EnemyHandle on_patrol(const std::vector<Vec2>& points) {
        state.terrain.routes.push_back({points});
        return spawn("sentry", points.back(), {Duty::patrol, Id<Waypoints>::at(0)});
    }
};

TEST(Patrols, LoopThroughTheirWaypointsAtTheirOwnSpeedAndDwellAtEach) {
    Watched run;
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
    Watched run;
    run.sentry_def().patrol.arrival = 3;
    const EnemyHandle enemy = run.on_patrol({{20, 10}, {20, 0}});
    EXPECT_TRUE(run.run_until([&] { return run.position(enemy).y > 6.9F; }, 20));
    EXPECT_FALSE(run.run_until([&] { return run.position(enemy).y > 8; }, 20));
}

TEST(Patrols, RandomOrderNeverRepeatsTheCurrentWaypoint) {
    Watched run;
    run.sentry_def().patrol.order = PatrolOrder::random;
    run.on_patrol({{20, 0}, {22, 0}, {22, 2}, {20, 2}});
    const auto waypoint = [&] { return run.state.minds.all.front().waypoint; };
    std::array<int, 4> strides{};
    run.step(8);
    for (int i = 0; i < 30; ++i) {
        const int last = waypoint();
        ASSERT_TRUE(run.run_until([&] { return waypoint() != last; }, 3));
        ++strides.at((waypoint() - last + 4) % 4);
    }
    EXPECT_THAT(strides, ElementsAre(0, testing::Gt(2), testing::Gt(2), testing::Gt(2)));
}

TEST(Sight, NeedsRangeAConeAndAClearLine) {
    const auto sees = [](Vec2 at, float off_degrees, float wall_height) {
        Watched run;
        if (wall_height > 0) run.wall({3, -9}, {3, 9}, wall_height);
        const EnemyHandle enemy = run.post(at, direction(pi + radians(off_degrees)));
        run.step(4);
        return run.wit(enemy) != Wit::patrol;
    };
    EXPECT_TRUE(sees({9.9F, 0}, 44, 0));
    EXPECT_FALSE(sees({10.1F, 0}, 0, 0));
    EXPECT_FALSE(sees({8, 0}, 46, 0));
    EXPECT_FALSE(sees({8, 0}, 0, 2));
    EXPECT_TRUE(sees({8, 0}, 0, 0.5F));
}

TEST(Sight, ASightingAlertsNearbyEnemiesAndAHitAlertsOneFacingAway) {
    Watched run;
    const EnemyHandle near = run.post({9, 7}, {1, 0});
    const EnemyHandle far = run.post({9, -9}, {1, 0});
    run.post({9, 0}, {-1, 0});
    run.step(4);
    EXPECT_EQ(run.wit(near), Wit::search);
    EXPECT_EQ(run.wit(far), Wit::patrol);
    EXPECT_EQ(run.count(Moment::spotted), 1);
    run.damage(far, 1);
    run.step(5);
    EXPECT_EQ(run.wit(far), Wit::search);
}

TEST(Sight, LosingThePlayerStartsASearchOfTheLastKnownPositionThatTimesOut) {
    Watched run;
    const EnemyHandle enemy = run.post({9, 0}, {-1, 0});
    run.step(4);
    run.player().position = {-20, 0};
    run.run_for(3.5F);
    EXPECT_THAT(run.position(enemy), IsNear(Vec2{}, 0.5));
    EXPECT_EQ(run.wit(enemy), Wit::search);
    run.run_for(1.5F);
    EXPECT_EQ(run.wit(enemy), Wit::patrol);
}

TEST(Chasers, StopAtFourFifthsOfTheirRangeWithHysteresisAndKeepTheirCooldown) {
    Watched run;
    const EnemyHandle enemy = run.post({9, 0}, {-1, 0});
    run.run_for(0.3F);
    EXPECT_NEAR(run.speed(enemy), 4, 0.05);
    run.run_for(1.5F);
    const Vec2 stopped = run.position(enemy);
    EXPECT_NEAR(stopped.x, 4, 0.3);

    for (int i = 0; i < 10; ++i) {
        run.player().position.x = stopped.x - (i % 2 == 0 ? 4.9F : 3.5F);
        run.step(4);
        ASSERT_EQ(run.wit(enemy), Wit::attack);
    }
    EXPECT_EQ(run.position(enemy), stopped);

    for (int i = 0; i < 10; ++i) {
        run.player().position.x = run.position(enemy).x - (i % 2 == 0 ? 6.0F : 3.0F);
        run.step(12);
        ASSERT_EQ(run.wit(enemy), i % 2 == 0 ? Wit::chase : Wit::attack);
    }
    EXPECT_EQ(run.seen<event::Attacked>().size(), 2); // one telegraph and its hit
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
    const auto wit_of = [](Vec2 facing, float health) {
        Watched run;
        const EnemyHandle enemy = run.post({3, 0}, facing);
        run.state.enemies.find(enemy)->health = health;
        run.run_for(0.5F);
        EXPECT_EQ(run.seen<event::Attacked>().empty(), run.wit(enemy) != Wit::attack);
        return run.wit(enemy);
    };
    EXPECT_EQ(wit_of({1, 0}, 100), Wit::patrol);
    EXPECT_EQ(wit_of({-1, 0}, 100), Wit::attack);
    EXPECT_EQ(wit_of({-1, 0}, 29), Wit::flee);
}

TEST(Fleeing, CoversEightMetresAndIsFasterThanChasing) {
    Watched run;
    const EnemyHandle enemy = run.post({6, 0}, {-1, 0});
    run.state.enemies.find(enemy)->health = 29;
    run.run_for(0.5F);
    EXPECT_EQ(run.wit(enemy), Wit::flee);
    EXPECT_NEAR(run.speed(enemy), 4.8, 0.05);
    ASSERT_TRUE(run.run_until([&] { return run.wit(enemy) != Wit::flee; }, 3));
    EXPECT_THAT(run.position(enemy), IsNear(Vec2{14, 0}, 0.5));
}

TEST(Fleeing, NeedsAVisibleThreatAndEndsAtAReachablePoint) {
    Watched run;
    run.wall({8, -30}, {8, 30});
    const EnemyHandle blind = run.post({-6, 0}, {-1, 0});
    const EnemyHandle cornered = run.post({7, 0}, {-1, 0});
    for (const EnemyHandle enemy : {blind, cornered}) run.state.enemies.find(enemy)->health = 29;
    run.run_for(2);
    EXPECT_EQ(run.wit(blind), Wit::patrol);
    EXPECT_LT(run.position(cornered).x, 8);
    EXPECT_GT(std::abs(run.position(cornered).y), 5);
}

TEST(AiState, IsNotCreatedForSimpleEnemies) {
    Scenario run;
    run.spawn("dummy", {5, 0});
    run.step();
    EXPECT_TRUE(run.state.minds.all.empty());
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
    for (const auto& [gait, speed] : {std::pair{"walks", 2.4}, {"swims", 4}, {"hovers", 4}}) {
        Scenario run{std::string{"[enemies.dummy]\nspeed = 4\nmovement = { gait = '"} + gait + "' }"};
        std::ranges::fill(run.state.terrain.flooded, 1);
        const EnemyHandle enemy = run.spawn("dummy", {20, 0});
        run.run_for(1);
        const float before = run.position(enemy).x;
        run.command.move = {1, 0};
        run.run_for(1);
        EXPECT_NEAR(run.player().position.x, 3.6, 0.01);
        EXPECT_NEAR(before - run.position(enemy).x, speed, 0.05) << gait;
    }
}

TEST(AgentSteering, PassesACorridorBarelyWiderThanTheBodyOnPatrol) {
    Watched run;
    run.sentry_def().radius = 0.47F;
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

Scenario formed(const std::string& spread) {
    return Scenario{"[enemies.dummy]\nspeed = 4\n[stages.arena.director]\nevents = [{ at = 0, enemy = 'dummy', count = "
                    "24, spread = '" +
                    spread + "' }]"};
}

TEST(Formations, HoldTheirShapeAsTheyAdvance) {
    for (const char* spread : {"ring", "wall", "stream"}) {
        Scenario run = formed(spread);
        run.run_for(1);
        const float away = run.state.director.formations.at(0).away;
        run.player().position = {1, 2};
        run.run_for(3);
        const Formation& formation = run.state.director.formations.at(0);
        EXPECT_NEAR(away - formation.away, 3 * 0.8 * 4, 0.01);
        ASSERT_EQ(run.state.minds.all.size(), 24);
        for (const Mind& mind : run.state.minds.all)
            EXPECT_THAT(run.position(mind.enemy), IsNear(formation.place_of(mind.post.offset), 1.6)) << spread;
    }
}

TEST(Formations, BreakWhenEnoughAreKilledAndTheRestChase) {
    Scenario run = formed("wall");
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
