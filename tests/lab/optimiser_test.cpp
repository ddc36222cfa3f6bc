#include "lab/tune/optimiser.h"

#include <gtest/gtest.h>

namespace totality {
namespace {

template <class Measure> SearchPoint search(Optimiser optimiser, Measure measure) {
    for (int round = 0; round < 5; ++round) {
        for (const SearchPoint& point : optimiser.next_points(8))
            for (int repeat = 0; repeat < 10; ++repeat) optimiser.add({point, measure(point)});
        optimiser.update();
    }
    return optimiser.best();
}

TEST(Optimiser, FindsAWinRateFromSingleWinsAndLosses) {
    const auto win_rate = [](const SearchPoint& point) { return 1 / (1 + std::exp(14 * (point[0] - 0.2))); };
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        Random random = random_stream(seed, "test");
        const SearchPoint best = search({{0.8}, {{ResponseKind::proportion, 0.5}}}, [&](const SearchPoint& point) {
            return std::vector<std::optional<double>>{random.unit() < win_rate(point) ? 1 : 0};
        });
        EXPECT_NEAR(win_rate(best), 0.5, 0.08) << seed;
    }
}

TEST(Optimiser, MeetsTwoTargetsAtOnceAndLeavesAnIdleSettingAlone) {
    Random random = random_stream(1, "test");
    const auto noisy = [&](double value) { return value * std::exp(random.symmetric(0.3F)); };
    const SearchPoint best =
        search({{0.5, 0.5, 0.4}, {{ResponseKind::magnitude, std::exp(2.0)}, {ResponseKind::magnitude, std::exp(1.0)}}},
               [&](const SearchPoint& point) {
                   return std::vector<std::optional<double>>{noisy(std::exp(2 * point[0] + 2 * point[1])),
                                                             noisy(std::exp(4 * point[1]))};
               });
    EXPECT_NEAR(best[0], 0.75, 0.05);
    EXPECT_NEAR(best[1], 0.25, 0.05);
    EXPECT_NEAR(best[2], 0.4, 0.1);
}

TEST(Optimiser, StopsAtTheBoundWhenTheTargetIsBeyondIt) {
    const SearchPoint best = search({{0.5}, {{ResponseKind::magnitude, 100}}}, [](const SearchPoint& point) {
        return std::vector<std::optional<double>>{1 + point[0]};
    });
    EXPECT_EQ(best[0], 1);
}

} // namespace
} // namespace totality
