#include "client/input/pilot.h"
#include "support/scenario.h"

namespace totality {
namespace {

/// A controller for the first player, with the overhead camera.
struct Piloted {
    Piloted() { camera.follow({}, run.state.terrain, run.state.terrain.extent(), 1.6F, 0); }

    Scenario run;
    View view = run.view();
    Settings settings;
    Camera camera;
    Cockpit cockpit{view, run.content, run.state.terrain, settings, camera};
    Pilot pilot{PlayerId::at(0)};
};

TEST(PlayerController, MouseAimSmoothingIsFrameRateIndependent) {
    for (const int frames : {3, 24}) {
        Piloted seat;
        seat.pilot.take({}, seat.cockpit, 0);
        for (int i = 0; i < frames; ++i)
            seat.pilot.take({.pointer = {0.5F, 0}}, seat.cockpit, 0.1F / static_cast<float>(frames));
        EXPECT_THAT(seat.camera.lens().project(seat.pilot.command(seat.cockpit).aim).value_or(Vec2{}),
                    IsNear(Vec2{0.5F * (1 - std::exp(-1.5F)), 0}, 1e-3));
    }
}

TEST(PlayerController, StickAimIsNeverSmoothed) {
    Piloted seat;
    for (const Vec2 way : {Vec2{1, 0}, Vec2{0, -1}}) {
        seat.pilot.take({.stick = way * 0.33F, .device = Device::xbox}, seat.cockpit, 0.001F);
        EXPECT_THAT(unit_or(seat.pilot.command(seat.cockpit).aim.xy(), Vec2{}), IsNear(way, 1e-3));
    }
}

TEST(PlayerController, MovesUpTheScreenWhenTheCameraLooksStraightDown) {
    Piloted seat;
    seat.camera.kind = CameraKind::shoulder;
    seat.camera.look(radians(-90), radians(-180));
    seat.camera.follow({}, seat.run.state.terrain, seat.run.state.terrain.extent(), 1.6F, 0);
    const Lens& lens = seat.camera.lens();
    ASSERT_NEAR(lens.forward.z, -1, 1e-5);
    EXPECT_THAT(lens.toward_eye(), IsNear(Vec2{-1, 0}, 1e-3));

    seat.pilot.take({.move = {0, 1}}, seat.cockpit, 0);
    seat.run.command = seat.pilot.command(seat.cockpit);
    seat.run.run_for(1);
    EXPECT_THAT(seat.run.player().position, IsNear(lens.up.xy() * 6, 0.01));
    EXPECT_THAT(seat.run.player().position, IsNear(Vec2{6, 0}, 0.01));
}

TEST(PlayerController, PathsAroundAWallToTheClickedDestination) {
    Piloted seat;
    seat.run.wall({2, -3}, {2, 3});
    seat.pilot.take({.destination = seat.camera.lens().project({6, 0, 0})}, seat.cockpit, 0);
    for (int i = 0; i < 6 * ticks_per_second; ++i) {
        seat.run.command = seat.pilot.command(seat.cockpit);
        seat.run.step();
        seat.view = seat.run.view();
    }
    EXPECT_THAT(seat.run.player().position, IsNear(Vec2{6, 0}, 0.5));
}

} // namespace
} // namespace totality
