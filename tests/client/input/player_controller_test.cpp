#include "client/input/player_controller.h"
#include "support/scenario.h"

namespace totality {
namespace {

/// A controller for the first player, with the overhead camera.
struct ControllerFixture {
    ControllerFixture() { camera.follow({}, run.state.terrain, run.state.terrain.extent(), 1.6F, 0); }

    Scenario run;
    View view = run.view();
    Settings settings;
    Camera camera;
    ControllerContext context{view, run.content, run.state.terrain, settings, camera};
    PlayerController controller{PlayerId::at(0)};
};

TEST(PlayerController, MouseAimSmoothingIsFrameRateIndependent) {
    for (const int frames : {3, 24}) {
        ControllerFixture fixture;
        fixture.controller.handle_input({}, fixture.context, 0);
        for (int i = 0; i < frames; ++i)
            fixture.controller.handle_input({.pointer = {0.5F, 0}}, fixture.context, 0.1F / static_cast<float>(frames));
        EXPECT_THAT(
            fixture.camera.projection().project(fixture.controller.command(fixture.context).aim).value_or(Vec2{}),
            IsNear(Vec2{0.5F * (1 - std::exp(-1.5F)), 0}, 1e-3));
    }
}

TEST(PlayerController, StickAimIsNeverSmoothed) {
    ControllerFixture fixture;
    for (const Vec2 dir : {Vec2{1, 0}, Vec2{0, -1}}) {
        fixture.controller.handle_input({.aim_stick = dir * 0.33F, .device = Device::xbox}, fixture.context, 0.001F);
        EXPECT_THAT(normalize_or(fixture.controller.command(fixture.context).aim.xy(), Vec2{}), IsNear(dir, 1e-3));
    }
}

TEST(PlayerController, MovesUpTheScreenWhenTheCameraLooksStraightDown) {
    ControllerFixture fixture;
    fixture.camera.kind = CameraKind::shoulder;
    fixture.camera.look(radians(-90), radians(-180));
    fixture.camera.follow({}, fixture.run.state.terrain, fixture.run.state.terrain.extent(), 1.6F, 0);
    const ViewProjection& projection = fixture.camera.projection();
    ASSERT_NEAR(projection.forward.z, -1, 1e-5);
    EXPECT_THAT(projection.toward_eye(), IsNear(Vec2{-1, 0}, 1e-3));

    fixture.controller.handle_input({.move = {0, 1}}, fixture.context, 0);
    fixture.run.command = fixture.controller.command(fixture.context);
    fixture.run.run_for(1);
    EXPECT_THAT(fixture.run.player().position, IsNear(projection.up.xy() * 6, 0.01));
    EXPECT_THAT(fixture.run.player().position, IsNear(Vec2{6, 0}, 0.01));
}

TEST(PlayerController, PathsAroundAWallToTheClickedDestination) {
    ControllerFixture fixture;
    fixture.run.wall({2, -3}, {2, 3});
    fixture.controller.handle_input({.destination = fixture.camera.projection().project({6, 0, 0})}, fixture.context,
                                    0);
    for (int i = 0; i < 6 * ticks_per_second; ++i) {
        fixture.run.command = fixture.controller.command(fixture.context);
        fixture.run.step();
        fixture.view = fixture.run.view();
    }
    EXPECT_THAT(fixture.run.player().position, IsNear(Vec2{6, 0}, 0.5));
}

} // namespace
} // namespace totality
