#include "content/rules/coin_payout.h"
#include "support/scenario.h"

namespace totality {
namespace {

TEST(CoinPayout, ItsPartsAddUpToWhatIsPaid) {
    const Content content = test_content("[rules.test.rewards]\ncoins_per_minute = 3\nvictory_coins = 20\n"
                                         "[difficulties.hard]\nname = 'Hard'\nreward = 1.5");
    const CoinPayout payout =
        coin_payout(60, ticks(445), true, reward_factor(content.difficulties.find("hard"), {}, content), content);
    EXPECT_EQ(std::tie(payout.found, payout.time, payout.victory, payout.difficulty), std::tuple(60, 22, 20, 51));
    EXPECT_EQ(payout.total(), 153);
    EXPECT_EQ(coin_payout(60, ticks(445), false, 1, content).total(), 82);
}

} // namespace
} // namespace totality
