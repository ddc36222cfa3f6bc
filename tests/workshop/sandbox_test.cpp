#include "lab/spawn_timeline.h"
#include "sim/debug_command.h"
#include "support/scenario.h"
#include "workshop/sandbox.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace totality {
namespace {

struct Sandboxes : testing::Test {
    void open(const std::string& toml) {
        sandbox.emplace(shared(toml), totality::RunConfig{Id<StageDef>::at(0), {Id<CharacterDef>::at(0)}},
                        ExecutionOptions{});
    }
    static std::shared_ptr<const Content> shared(const std::string& toml) {
        return std::make_shared<const Content>(test_content(toml));
    }
    void run_for(int tenths) {
        for (int i = 0; i < tenths; ++i) sandbox->advance({}, 0.1F, 1, cues);
    }
    const View& view() const { return sandbox->session().view(); }
    Id<EnemyDef> dummy() const { return sandbox->content().enemies.find("dummy"); }

    std::optional<Sandbox> sandbox;
    std::vector<Cue> cues;
};

constexpr const char* glow = "[weapons.glow]\nname = 'Glow'\nmotion = 'aura'\nlevels = [{ damage = 2, cooldown = 0.5, "
                             "area = 12 }, { damage = 4 }]\n";
constexpr const char* two_phases =
    "[stages.arena.director]\ntiers = [{ at = 0, enemies = [{ enemy = 'dummy' }] }]\nphases = [{ at = 0, rate = 0 }, { "
    "at = 120, rate = 10, target = 7, health = 2 }]\n";

TEST_F(Sandboxes, MeasuresAGrantedWeaponAgainstSpawnedEnemies) {
    open(glow);
    sandbox->spawn(dummy(), 3);
    sandbox->send_debug_command(debug::Grant{grantable_named(sandbox->content(), "glow"), 99});
    run_for(80);
    EXPECT_EQ(view().enemies_alive, 3);
    EXPECT_NEAR(sandbox->rates().dealt.at(0).damage, 3 * 4 / 0.5, 1.5);
    sandbox->send_debug_command(debug::ClearEnemies{});
    EXPECT_EQ(view().enemies_alive, 0);
}

TEST_F(Sandboxes, TimeIsPausedSteppedAndSlowed) {
    open("");
    sandbox->time_scale = 0.25F;
    run_for(40);
    EXPECT_NEAR(view().now.count, 60, 1);
    const Tick before = view().now;
    sandbox->paused = true;
    run_for(5);
    sandbox->step(cues);
    EXPECT_EQ(view().now, before + Tick{1});
}

TEST_F(Sandboxes, JumpingInTimeKeepsTheBuildAndSpawnsThatMinutesEnemies) {
    open(std::string{glow} + two_phases);
    const GrantableId weapon = grantable_named(sandbox->content(), "glow");
    sandbox->send_debug_command(debug::Grant{weapon, 2});
    sandbox->jump_to(ticks(120));
    run_for(30);
    EXPECT_EQ(view().enemies_alive, 7);
    sandbox->send_debug_command(debug::Toggles{.weapons = false});
    sandbox->jump_to(ticks(60));
    EXPECT_FALSE(sandbox->toggles().weapons);
    run_for(30);
    EXPECT_EQ(view().enemies_alive, 0);
    EXPECT_EQ(view().players.front().build.level_of(weapon), 2);
}

TEST_F(Sandboxes, TheSpawnTimelineGivesEachPhasesEnemyHealth) {
    const Content content = test_content(two_phases);
    const SpawnSegment second = spawn_timeline_of(content.stages.defs.front(), content).segments.at(1);
    EXPECT_EQ(std::tuple(second.from, second.target, second.by_enemy.at(0).health),
              std::tuple(120.0F, 7, 10 * 100 * 2.0F));
}

TEST(DebugCommands, AClearedBossRespawns) {
    Scenario run{"[stages.arena.goal]\ntotality = 1\nendless = { lap = 2 }"};
    run.run_for(2);
    ASSERT_EQ(run.state.enemies.population(), 1);
    execute_debug_command(debug::ClearEnemies{}, run.state, run.content);
    run.run_for(2);
    EXPECT_EQ(run.seen<event::BossSpawned>().size(), 2);
}

TEST(DebugCommands, AreIgnoredOutsideTheSandbox) {
    Scenario run;
    run.command.debug_command = debug::SpawnEnemies{run.content.enemies.find("dummy"), 5, {3, 0}};
    run.step(2);
    EXPECT_EQ(run.state.enemies.population(), 0);
    EXPECT_EQ(run.state.now, Tick{2});
}

} // namespace

} // namespace totality
