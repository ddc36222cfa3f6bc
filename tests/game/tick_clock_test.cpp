#include "game/tick_clock.h"

#include <gtest/gtest.h>

namespace totality {
namespace {

TEST(TickClock, StepsSixtyTimesASecondAtAnyFrameRate) {
    for (const int frames_per_second : {20, 60, 144}) {
        TickClock clock;
        int steps = 0;
        for (int frame = 0; frame < 10 * frames_per_second; ++frame)
            clock.advance(1 / static_cast<float>(frames_per_second), [&] { return ++steps > 0; });
        EXPECT_NEAR(steps, 600, 1) << frames_per_second;
    }
}

TEST(TickClock, InterpolatesByTheTimeThatIsLeftOver) {
    TickClock clock;
    clock.advance(2.25F * tick_seconds, [] { return true; });
    EXPECT_NEAR(clock.interpolation(), 0.25F, 1e-4);
}

TEST(TickClock, AWaitIsNotFollowedByABurst) {
    TickClock clock;
    clock.advance(5, [] { return false; });
    EXPECT_EQ(clock.interpolation(), 1);
    int steps = 0;
    clock.advance(0, [&] { return ++steps > 0; });
    EXPECT_EQ(steps, 1);
}

} // namespace
} // namespace totality
