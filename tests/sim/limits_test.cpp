/// Tests the limits on the work that any content can cause in one tick.
#include "content/load.h"
#include "schema/pack.h"
#include "schema/vet.h"
#include "sim/crowd/crush.h"
#include "sim/soundness.h"
#include "support/folder.h"
#include "support/scenario.h"

namespace totality {
namespace {

const std::string roomy = "[stages.arena.director]\ncap = 100000\n";

Vec2 place_in_square(int number, int side, float pitch) {
    return Tile{number % side - side / 2, number / side - side / 2}.centre() * pitch;
}

TEST(Limits, TheDensityLimitRemovesEnemiesWithoutKills) {
    Scenario run{roomy};
    for (int i = 0; i < 1000; ++i) run.spawn("dummy", {5, 0});
    run.step();
    EXPECT_THAT(run.state.enemies.alive(), testing::AllOf(testing::Ge(64), testing::Le(66)));
    EXPECT_EQ(run.state.progress.kills, 0);
}

TEST(Limits, LargeBodiesAndAiStatesAreCapped) {
    Scenario run{roomy + "[enemies.dummy]\nrank = 'elite'\nradius = 0.6"};
    for (int i = 0; i < 6400; ++i) run.spawn("dummy", place_in_square(i, 80, 1.4F));
    EXPECT_EQ(run.state.minds.all.size(), most_minds);
    run.step();
    EXPECT_EQ(run.state.enemies.alive(), most_large_bodies);
}

TEST(Limits, TargetsPerTickAreCapped) {
    Scenario run{
        roomy + "[enemies.dummy]\nhealth = 1e9\n[weapons.zap]\nmotion = 'aura'\nlevels = [{ count = 128, area = 40 }]"};
    constexpr int crowd = 6400;
    for (int i = 0; i < crowd; ++i) run.spawn("dummy", place_in_square(i, 80, 0.5F));
    run.fire_at({1, 0});
    run.step();
    EXPECT_EQ(run.scratch.events.size() / crowd, FightQueues::most_reached / crowd + 1) << "and not 128 blows for each";
}

TEST(Limits, MaximumValuesLeaveAStateThatCanBeStored) {
    Scenario run{"[enemies.dummy]\nhealth = 1e9\nxp = 1e6\n[characters.hero.stats]\nxp = 20\nmagnet = "
                 "100\n[rules.test.levels]\nfirst_cost = 1\ncost_step = 0"};
    run.state.allowed.offers = false;
    for (int i = 0; i < 600; ++i) {
        order_spawn(run.state.enemies,
                    {run.content.enemies.find("dummy"), place_in_square(i, 25, 1), {1e12F, 1, 1000}});
    }
    run.step();
    for (const EnemyHandle enemy : run.living()) run.damage(enemy, 1e25F);
    run.step(10500);
    EXPECT_EQ(run.state.progress.level, highest_level);
    EXPECT_LT(run.state.gems.dropped, 2 * greatest_tally);
    EXPECT_EQ(refusal_of([&] { vet(unpack<State>(pack(run.state)), directory_of(run.content)); }), "");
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
    run.scratch.queues.boons.push_back({dummy, run.content.statuses.find("rot")});
    run.run_for(4);
    EXPECT_NEAR(run.player().damage_by(run.gift("zap")), 30, 0.5);
}

} // namespace
} // namespace totality
