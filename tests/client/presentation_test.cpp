#include "client/render/anim_state.h"
#include "client/render/lighting.h"
#include "client/vfx.h"
#include "support/scenario.h"

namespace totality {
namespace {

struct VfxScenario : Scenario {
    explicit VfxScenario(const std::string& toml) : Scenario(toml) {}

    void run_with_vfx(float seconds) {
        for (int left = ticks(seconds).count; left > 0; --left) {
            step();
            vfx.handle_events(scratch.events, view());
            vfx.advance(tick_seconds);
        }
    }

    std::string banner_title() const {
        return vfx.banner.text ? vfx.banner.text(content, content.stages.defs.front()).title : "";
    }

    Vfx vfx{content, content.stages.defs.front()};
};

TEST(AnimState, StopsWhileTheEnemyIsFrozenAndResumesAtTheSameSpeed) {
    for (const bool is_global : {false, true}) {
        Scenario run{"[weapons.zap]\neffects = [{ kind = 'afflict', status = 'ice' }]\n"
                     "[statuses.ice]\nname = 'Ice'\nduration = 2\nholds = true"};
        const EnemyHandle enemy = run.spawn("dummy", {5, 0});
        AnimState anim;
        const auto clock_advance = [&] {
            const float before = anim.clock;
            for (int i = 0; i < 60; ++i) {
                run.step();
                anim.follow_enemy(run.view(), 0, run.content, {.tempo = 1}, tick_seconds);
            }
            return anim.clock - before;
        };
        const float usual = clock_advance();
        EXPECT_GT(usual, 0);
        if (is_global)
            run.state.enemies.frozen_until = run.view().now + ticks(2);
        else
            run.fire_at(run.position(enemy));
        run.step(2);
        run.command.fire = false;
        EXPECT_EQ(clock_advance(), 0);
        run.run_for(1.5F);
        EXPECT_NEAR(clock_advance(), usual, 1e-4);
    }
}

TEST(Sky, IsDarkestWhenTheBossArrives) {
    VfxScenario run{"[stages.arena.goal]\ntotality = 4\nboss = 'boss'\n"
                    "[enemies.boss]\nextends = 'dummy'\ndescription = 'Run'\nrank = 'boss'"};
    const std::array<LightKey, 1> keys{};
    run.run_with_vfx(1);
    EXPECT_EQ(lighting_at(keys, run.view().eclipse, {.sky = SkyStyle::eclipse}).darkness, 0);
    run.run_with_vfx(3.5F);
    EXPECT_EQ(lighting_at(keys, run.view().eclipse, {.sky = SkyStyle::eclipse}).darkness, 1);
    EXPECT_EQ(lighting_at(keys, run.view().eclipse, {.sky = SkyStyle::sun}).darkness, 0);
    EXPECT_EQ(run.vfx.boss_line.text(run.content), "Run");
}

TEST(HitStop, AStreamOfHitsHoldsTheEffectsForAtMostHalfOfTheTime) {
    VfxScenario run{""};
    int held = 0;
    for (int frame = 0; frame < 600; ++frame) {
        run.vfx.handle_events({event::PlayerHurt{PlayerId::at(0), 50}}, run.view());
        held += run.vfx.hit_stop > 0 ? 1 : 0;
        run.vfx.advance(tick_seconds);
    }
    EXPECT_THAT(held, testing::AllOf(testing::Gt(200), testing::Le(300)));
}

TEST(Banners, NameEachWaveAsItBegins) {
    VfxScenario run{"[stages.arena.goal]\nkind = 'vigil'\nquiet = 1\n[[stages.arena.goal.levels]]\nboss = 'dummy'\n"
                    "boss_after = 1\nlanes = [{ waypoints = [[30, 0]] }]\n"
                    "waves = [{ name = 'Scouts', entries = [{ enemy = 'dummy' }] }]"};
    for (int i = 0; i < 60 && run.count(WorldEventKind::wave_started) == 0; ++i) {
        EXPECT_NE(run.banner_title(), "Scouts");
        run.run_with_vfx(0.5F);
    }
    EXPECT_EQ(run.banner_title(), "Scouts");
}

} // namespace
} // namespace totality
