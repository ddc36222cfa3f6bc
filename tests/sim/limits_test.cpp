/// Tests the limits on the work that any content can cause in one tick.
#include "content/loading/load_content.h"
#include "schema/pack.h"
#include "schema/validate.h"
#include "sim/crowd/density_limit.h"
#include "sim/validate_state.h"
#include "support/scenario.h"
#include "support/test_folder.h"

namespace totality {
namespace {

const std::string large_enemy_cap = "[stages.arena.director]\ncap = 100000\n";

Vec2 grid_position(int number, int side, float pitch) {
    return Tile{number % side - side / 2, number / side - side / 2}.centre() * pitch;
}

TEST(Limits, TheDensityLimitRemovesEnemiesWithoutKills) {
    Scenario run{large_enemy_cap};
    for (int i = 0; i < 1000; ++i) run.spawn("dummy", {5, 0});
    run.step();
    EXPECT_THAT(run.state.enemies.alive_count(), testing::AllOf(testing::Ge(64), testing::Le(66)));
    EXPECT_EQ(run.state.progress.kills, 0);
}

TEST(Limits, LargeBodiesAndAiStatesAreCapped) {
    Scenario run{large_enemy_cap + "[enemies.dummy]\nrank = 'elite'\nradius = 0.6"};
    for (int i = 0; i < 6400; ++i) run.spawn("dummy", grid_position(i, 80, 1.4F));
    EXPECT_EQ(run.state.ai_states.all.size(), max_ai_states);
    run.step();
    EXPECT_EQ(run.state.enemies.alive_count(), max_large_bodies);
}

TEST(Limits, TargetsPerTickAreCapped) {
    Scenario run{
        large_enemy_cap +
        "[enemies.dummy]\nhealth = 1e9\n[weapons.zap]\nmotion = 'aura'\nlevels = [{ count = 128, area = 40 }]"};
    constexpr int crowd = 6400;
    for (int i = 0; i < crowd; ++i) run.spawn("dummy", grid_position(i, 80, 0.5F));
    run.fire_at({1, 0});
    run.step();
    EXPECT_EQ(run.scratch.events.size() / crowd, CombatBudget::max_targets_per_tick / crowd + 1)
        << "and not 128 blows for each";
}

TEST(Limits, MaximumValuesLeaveAStateThatCanBeStored) {
    Scenario run{"[enemies.dummy]\nhealth = 1e9\nxp = 1e6\n[characters.hero.stats]\nxp = 20\nmagnet = "
                 "100\n[rules.test.levels]\nfirst_cost = 1\ncost_step = 0"};
    run.state.toggles.offers = false;
    for (int i = 0; i < 600; ++i) {
        queue_spawn(run.state.enemies, {run.content.enemies.find("dummy"), grid_position(i, 25, 1), {1e12F, 1, 1000}});
    }
    run.step();
    for (const EnemyHandle enemy : run.living_enemies()) run.damage(enemy, 1e25F);
    run.step(10500);
    EXPECT_EQ(run.state.progress.level, max_party_level);
    EXPECT_LT(run.state.gems.dropped, 2 * max_tally);
    EXPECT_EQ(thrown_message_of([&] { validate_fields(unpack<State>(pack(run.state)), id_registry_of(run.content)); }),
              "");
}

TEST(Statuses, AStackAddedByAnEnemyKeepsThePlayerAsTheSource) {
    Scenario run{R"(
[statuses.rot]
name = "rot"
stacking = "add"
share_per_second = 1
[weapons.zap]
effects = [{ kind = "afflict", status = "rot" }]
)"};
    const EnemyHandle dummy = run.spawn("dummy", {5, 0});
    run.fire_at({5, 0});
    run.step();
    run.command.fire = false;
    run.scratch.queues.statuses.push_back({dummy, run.content.statuses.find("rot")});
    run.run_for(4);
    EXPECT_NEAR(run.player().damage_by(run.grantable("zap")), 30, 0.5);
}

} // namespace
} // namespace totality
