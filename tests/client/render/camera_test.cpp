#include "client/input/aim.h"
#include "client/render/camera.h"
#include "support/scenario.h"
#include "world/collision.h"

namespace totality {
namespace {

constexpr float wide_aspect = 16.0F / 9;

Vec2 on_screen(const Camera& camera, Vec3 point) {
    return camera.projection().project(point).value_or(Vec2{9, 9});
}

TEST(OverheadCamera, DampingIsFrameRateIndependent) {
    const Terrain terrain = open_terrain(100);
    const auto lag = [&](int frames) {
        Camera camera;
        camera.follow({}, terrain, terrain.extent(), wide_aspect, 0);
        for (int i = 0; i < frames; ++i)
            camera.follow({6, 0}, terrain, terrain.extent(), wide_aspect, 0.1F / static_cast<float>(frames));
        return 6 - camera.projection().eye.x;
    };
    EXPECT_THAT(lag(3), testing::AllOf(testing::Gt(1), testing::Lt(5)));
    EXPECT_NEAR(lag(3), lag(24), 1e-3);
}

TEST(OverheadCamera, IsConfinedToTheMapAndCentresOneThatFits) {
    Camera camera;
    camera.follow({49, 0}, open_terrain(100), open_terrain(100).extent(), wide_aspect, 0);
    EXPECT_THAT(on_screen(camera, {49, 0, 0}).x, testing::AllOf(testing::Gt(0.5), testing::Lt(0.9)));
    camera.follow({4, 4}, open_terrain(10), open_terrain(10).extent(), wide_aspect, 100);
    EXPECT_THAT(on_screen(camera, {0, 0, 0.8F}), IsNear(Vec2{}, 1e-3));
}

TEST(OverheadCamera, PansToTheCentreOfTheNextRoom) {
    const Terrain terrain = open_terrain(100);
    Camera camera;
    camera.follow({}, terrain, {{-5, -5}, {5, 5}}, wide_aspect, 0);
    for (int i = 0; i < 2 * ticks_per_second; ++i) {
        const Vec3 before = camera.projection().eye;
        camera.follow({17, 3}, terrain, {{15, -5}, {25, 5}}, wide_aspect, tick_seconds);
        ASSERT_LT(distance(before, camera.projection().eye), 1.1);
    }
    EXPECT_THAT(on_screen(camera, {20, 0, 0.8F}), IsNear(Vec2{}, 1e-3));
}

TEST(ShoulderCamera, NeverEntersAWallOrTheGround) {
    Scenario run;
    run.wall({-9, -2}, {9, -2}, 9);
    run.wall({1, -2}, {1, 3}, 9);
    Camera camera;
    camera.kind = CameraKind::shoulder;
    Random random{1};
    for (int i = 0; i < 2000; ++i) {
        const Vec2 turn = random.in_ring(0, 0.5F);
        camera.look(turn.x, turn.y);
        camera.follow({0.6F, -0.6F}, run.state.terrain, run.state.terrain.extent(), wide_aspect, tick_seconds);
        ASSERT_TRUE(in_sight(run.state.terrain, {0.6F, -0.6F, 1.7F}, camera.projection().eye));
    }
}

TEST(ShoulderCamera, KeepsThePlayerOnScreenWithAWallBehind) {
    Scenario run;
    run.wall({-9, -2}, {9, -2}, 9);
    for (int step = 0; step < 16; ++step) {
        const Vec2 at{0, -0.6F + 0.5F * static_cast<float>(step)};
        Camera camera;
        camera.kind = CameraKind::shoulder;
        camera.follow(at, run.state.terrain, run.state.terrain.extent(), wide_aspect, 0);
        EXPECT_LT(std::abs(on_screen(camera, with_height(at, 1.5F)).y), 0.95) << at.y;
    }
}

TEST(ViewProjection, RayThroughAProjectedPointHitsThatPoint) {
    for (const bool orthographic : {false, true}) {
        Camera camera;
        camera.orthographic = orthographic;
        camera.follow({}, open_terrain(100), open_terrain(100).extent(), wide_aspect, 0);
        const Vec3 point{7, -4, 1};
        const Ray ray = camera.projection().ray_through(on_screen(camera, point));
        EXPECT_NEAR(distance(ray.at(distance(ray.origin, point)), point), 0, 1e-3);
    }
}

/// Aims the crosshair at a point, fires once, and returns the damage dealt.
float shoot_through(Scenario& run, const Camera& camera, Vec3 point, EnemyHandle target) {
    const View view = run.view();
    run.command.aim = find_aim(camera.projection().ray_through(on_screen(camera, point)), camera.kind, view.players[0],
                               view.enemies, run.content, run.state.terrain)
                          .point;
    run.command.fire = true;
    run.step();
    return 100 - run.health(target);
}

TEST(Aim, WhatIsUnderTheCrosshairIsHitUnlessTheMuzzleIsBlocked) {
    for (const CameraKind kind : {CameraKind::overhead, CameraKind::shoulder}) {
        for (const bool blocked : {false, true}) {
            Scenario run;
            if (blocked) run.wall({-1, 1}, {0, 1}, 1.4F); // the camera sees over it
            const EnemyHandle target = run.spawn("dummy", {1, 9});
            Camera camera;
            camera.kind = kind;
            camera.follow({}, run.state.terrain, run.state.terrain.extent(), wide_aspect, 0);
            EXPECT_EQ(shoot_through(run, camera, {1, 9, 1.2F}, target), blocked ? 0 : 10);
        }
    }
}

TEST(Aim, IgnoresAnEnemyBetweenTheCameraAndThePlayer) {
    Scenario run;
    Camera camera;
    camera.kind = CameraKind::shoulder;
    camera.follow({}, run.state.terrain, run.state.terrain.extent(), wide_aspect, 0);
    run.content.enemies.defs.front().height = 6;
    run.spawn("dummy", {1.4F, -3});
    EXPECT_EQ(shoot_through(run, camera, {1.4F, 9, 1}, run.spawn("dummy", {1.4F, 9})), 10);
}

} // namespace
} // namespace totality
