#include "client/cutscene_player.h"
#include "support/scenario.h"

namespace totality {
namespace {

struct Screening : Scenario {
    explicit Screening(const std::string& toml) : Scenario(toml) {}

    void watch(float seconds) {
        for (int left = ticks(seconds).count; left > 0; --left) {
            step();
            shown = view();
            vfx.handle_events(scratch.events, shown);
            cutscenes.update(shown, PlayerId::at(0), shown.now.seconds(), tick_seconds, vfx);
        }
    }

    View shown;
    Vfx vfx{content, content.stages.defs.front()};
    CutscenePlayer cutscenes{content, content.stages.defs.front()};
    const OrbitPose play{.pitch = -1, .distance = 30};
};

const std::string dusk_scene =
    "[sounds.gong]\ntones = [{ from = 100, length = 1 }]\n[stages.arena.goal]\ntotality = 1\ncutscene = 'dusk'\n"
    "[cutscenes.dusk]\nlength = 4\ncues = [{ at = 0, sound = 'gong' }, { at = 3, sound = 'gong' }]\n"
    "keys = [{ at = 0, eclipse = 0.5, edge = 10 }, { at = 2, subject = 'player', distance = 10, eclipse = 1, edge = 0 "
    "}, "
    "{ at = 4, distance = 6 }]\n";

TEST(CutscenePlayer, HoldsTheLightForItsFirstKeyThenEasesBetweenKeysAndPlaysEachCueOnce) {
    Screening run{dusk_scene};
    run.watch(0.9F);
    EXPECT_EQ(run.cutscenes.staging().key.eclipse, 0.5F);
    EXPECT_FALSE(run.cutscenes.camera(run.play, {}));
    run.watch(1.1F);
    EXPECT_NEAR(run.cutscenes.staging().key.eclipse.value(), 0.75F, 0.01);
    EXPECT_NEAR(run.cutscenes.staging().key.edge, 5, 0.1);
    EXPECT_THAT(run.cutscenes.camera(run.play, {}).value().distance, testing::AllOf(testing::Gt(12), testing::Lt(25)));
    EXPECT_EQ(run.vfx.visuals.sounds.size(), 1);
    run.watch(4);
    EXPECT_EQ(run.vfx.visuals.sounds.size(), 2);
    EXPECT_FALSE(run.cutscenes.camera(run.play, {}));
}

TEST(CutscenePlayer, WithReducedMotionTheCameraOnlyCuts) {
    Screening run{dusk_scene};
    run.watch(1);
    std::vector<float> distances;
    for (int i = 0; i < 38; ++i) {
        run.watch(0.1F);
        distances.push_back(run.cutscenes.camera(run.play, {.cuts = true}).value().distance);
    }
    EXPECT_THAT(distances, testing::Each(testing::AnyOf(30, 10)));
    EXPECT_EQ(distances.back(), 10);
}

TEST(CutscenePlayer, ADeathSlowsTimeAndShowsTheNearestOfTheKillersKind) {
    Screening run{"[enemies.biter]\nextends = 'dummy'\ntouch_damage = 100000"};
    run.spawn("dummy", {0, 0.3F});
    run.spawn("biter", {-6, 0});
    const EnemyHandle killer = run.spawn("biter", {0.6F, 0});
    run.watch(2);
    ASSERT_EQ(run.shown.outcome, Outcome::defeat);
    EXPECT_EQ(run.cutscenes.staging().killer, killer);
    EXPECT_THAT(run.cutscenes.staging().overtime, testing::AllOf(testing::Gt(0.1F), testing::Lt(0.6F)));
    EXPECT_THAT(run.cutscenes.camera(run.play, {}).value().target.xy(), IsNear(run.position(killer), 0.1F));
    EXPECT_FALSE(run.cutscenes.has_ending_finished());
    run.watch(1);
    EXPECT_TRUE(run.cutscenes.has_ending_finished());
}

TEST(CutscenePlayer, AVictoryBurnsTheHordeUntilPlayGoesOn) {
    Screening run{"[stages.arena.goal]\ntotality = 1\nboss = 'boss'\n[enemies.boss]\nextends = 'dummy'\nrank = 'boss'"};
    run.watch(2);
    run.damage(run.living_enemies().at(0), 1e6F);
    run.watch(3);
    EXPECT_EQ(run.cutscenes.staging().key.burn, 1);
    EXPECT_LT(run.cutscenes.staging().key.edge, -25);
    run.command.continue_run = true;
    run.watch(1);
    EXPECT_EQ(run.cutscenes.staging().key.burn, 0);
    EXPECT_EQ(run.cutscenes.staging().presence, 0);
}

} // namespace
} // namespace totality
