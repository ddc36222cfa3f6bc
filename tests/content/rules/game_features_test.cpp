#include "content/modes/mode_content.h"
#include "content/rules/game_features.h"
#include "support/scenario.h"

namespace totality {
namespace {

TEST(GameFeatures, CoinsAreShownIfAnythingCostsThem) {
    EXPECT_FALSE(uses_coins(test_content("")));
    EXPECT_TRUE(
        uses_coins(test_content("[pickups.box]\nname = 'Box'\nprice = 5\neffects = [{ kind = 'heal', amount = 1 }]")));
    EXPECT_TRUE(uses_coins(test_content("[offers.deal]\nreroll_price = 5")));
}

TEST(GameFeatures, AStageIsKnownByItsUsualBossAndNotByAnAlternative) {
    const Content& content = shipped_content();
    const StageDef& moor = content.stages[content.stages.find("moor")];
    ASSERT_GT(mode_content(moor).bosses(moor).size(), 1);
    EXPECT_EQ(last_boss(moor), content.enemies.find("umbra"));
}

} // namespace
} // namespace totality
