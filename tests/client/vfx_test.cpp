#include "client/vfx.h"
#include "support/scenario.h"

namespace totality {
namespace {

TEST(Vfx, HitsOnOneEnemySumIntoOneDamageNumber) {
    Scenario run;
    Vfx vfx{run.content, run.content.stages.defs.front()};
    const EnemyHandle enemy = run.spawn("dummy", {9, 0});
    for (const float damage : {3.0F, 4.5F}) {
        run.damage(enemy, damage);
        run.step();
        vfx.handle_events(run.scratch.events, run.view());
        vfx.advance(0.1F);
    }
    ASSERT_EQ(vfx.damage_numbers.size(), 1);
    EXPECT_EQ(vfx.damage_numbers.front().value, 7.5F);
}

TEST(Vfx, AThousandDeathsStayWithinItsBudgetAndFadeAway) {
    Scenario run;
    Vfx vfx{run.content, run.content.stages.defs.front()};
    for (int i = 0; i < 1000; ++i) run.damage(run.spawn("dummy", {9, 0}), 100);
    run.step();
    vfx.handle_events(run.scratch.events, run.view());
    EXPECT_THAT(vfx.particles.size() + vfx.corpses.size() + vfx.damage_numbers.size(),
                testing::AllOf(testing::Gt(100), testing::Lt(600)));
    vfx.advance(2);
    EXPECT_EQ(vfx.particles.size() + vfx.corpses.size() + vfx.damage_numbers.size(), 0);
}

} // namespace
} // namespace totality
