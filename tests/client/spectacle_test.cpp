#include "client/feedback.h"
#include "client/render/daylight.h"
#include "client/render/puppet.h"
#include "support/scenario.h"

namespace totality {
namespace {

struct Seen : Scenario {
    explicit Seen(const std::string& toml) : Scenario(toml) {}

    void watch(float seconds) {
        for (int left = ticks(seconds).count; left > 0; --left) {
            step();
            feedback.react(scratch.events, view());
            feedback.advance(tick_seconds);
        }
    }

    Feedback feedback{content, content.stages.defs.front()};
};

TEST(AnimState, StopsWhileTheEnemyIsFrozenAndResumesAtTheSameSpeed) {
    for (const bool is_global : {false, true}) {
        Scenario run{"[weapons.zap]\neffects = [{ kind = 'afflict', status = 'ice' }]\n"
                     "[statuses.ice]\nname = 'Ice'\nduration = 2\nholds = true"};
        const EnemyHandle enemy = run.spawn("dummy", {5, 0});
        Puppet puppet;
        const auto run_of_clock = [&] {
            const float before = puppet.clock;
            for (int i = 0; i < 60; ++i) {
                run.step();
                puppet.advance(run.view(), 0, run.content, 1, tick_seconds);
            }
            return puppet.clock - before;
        };
        const float usual = run_of_clock();
        EXPECT_GT(usual, 0);
        if (is_global)
            run.state.enemies.frozen_until = run.view().now + ticks(2);
        else
            run.fire_at(run.position(enemy));
        run.step(2);
        run.command.fire = false;
        EXPECT_EQ(run_of_clock(), 0);
        run.run_for(1.5F);
        EXPECT_NEAR(run_of_clock(), usual, 1e-4);
    }
}

TEST(Sky, IsDarkestWhenTheBossArrivesAndTheSunReturnsWhenItDies) {
    Seen run{"[stages.arena.goal]\ntotality = 4\nboss = 'boss'\n"
             "[enemies.boss]\nextends = 'dummy'\nname = 'Gloom'\nrank = 'boss'"};
    const std::array<LightKey, 1> keys{};
    run.watch(1);
    EXPECT_EQ(daylight_at(keys, run.view().eclipse).darkness, 0);
    run.watch(3.5F);
    EXPECT_EQ(daylight_at(keys, run.view().eclipse).darkness, 1);
    EXPECT_EQ(run.feedback.banner.text, "Gloom");
    EXPECT_EQ(run.feedback.diamond, 0);
    run.damage(run.living().at(0), 1e6F);
    run.watch(2.5F);
    EXPECT_EQ(run.feedback.diamond, 1);
}

TEST(Banners, NameEachWaveAsItBegins) {
    Seen run{"[stages.arena.goal]\nkind = 'vigil'\nquiet = 1\n[[stages.arena.goal.levels]]\nboss = 'dummy'\n"
             "boss_after = 1\nlanes = [{ waypoints = [[30, 0]] }]\n"
             "waves = [{ name = 'Scouts', entries = [{ enemy = 'dummy' }] }]"};
    for (int i = 0; i < 60 && run.count(Moment::wave_began) == 0; ++i) {
        EXPECT_NE(run.feedback.banner.text, "Scouts");
        run.watch(0.5F);
    }
    EXPECT_EQ(run.feedback.banner.text, "Scouts");
}

} // namespace
} // namespace totality
