#include "game/pace_monitor.h"

#include <gtest/gtest.h>

namespace totality {
namespace {

std::optional<int> suggestion_after(PaceMonitor& pace, int seconds, float tick_ms, int enemies) {
    for (int i = 0; i < seconds * ticks_per_second; ++i) pace.add_tick(tick_ms, enemies);
    return pace.take_suggestion();
}

TEST(PaceMonitor, SaysNothingOfAFastTickABriefStallOrASmallHorde) {
    PaceMonitor pace;
    EXPECT_FALSE(suggestion_after(pace, 1, 200, 900000));
    EXPECT_FALSE(suggestion_after(pace, 20, 12, 900000));
    EXPECT_FALSE(suggestion_after(pace, 20, 40, 3000));
}

TEST(PaceMonitor, SuggestsAHordeThatFitsAndAsksAgainOnlyIfThatWasTaken) {
    PaceMonitor pace;
    EXPECT_EQ(suggestion_after(pace, 3, 30, 1000000), 330000);
    EXPECT_FALSE(suggestion_after(pace, 30, 30, 1000000));
    EXPECT_EQ(suggestion_after(pace, 3, 20, 330000), 160000);
}

} // namespace
} // namespace totality
