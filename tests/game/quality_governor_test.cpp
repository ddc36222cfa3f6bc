#include "game/quality_governor.h"

#include <gmock/gmock.h>

namespace totality {
namespace {

constexpr float target_frame = 1.0F / 60;

/// Plays on a machine whose frames take `cost(level)`, and returns how many times the level changed.
template <class Cost> int govern(QualityGovernor& governor, float seconds, Cost cost) {
    int changes = 0;
    while (seconds > 0) {
        const RenderLevel before = governor.level();
        const float frame = std::max(cost(before), target_frame);
        governor.add_frame(frame, target_frame);
        changes += governor.level() == before ? 0 : 1;
        seconds -= frame;
    }
    return changes;
}

float weak_gpu(RenderLevel level) {
    return (level.quality == Quality::high ? 0.05F : 0.028F) * level.resolution * level.resolution;
}

TEST(QualityGovernor, SettlesOnTheBestLevelThatHoldsTheRateAndRetriesEverLessOften) {
    QualityGovernor governor{Quality::high};
    govern(governor, 5, weak_gpu);
    EXPECT_EQ(governor.level(), (RenderLevel{Quality::medium, 0.75F}));
    EXPECT_LE(govern(governor, 600, weak_gpu), 12);
}

TEST(QualityGovernor, GoesBackUpWhenTheLoadPasses) {
    QualityGovernor governor{Quality::high};
    govern(governor, 5, weak_gpu);
    govern(governor, 30, [](RenderLevel) { return 0.0F; });
    EXPECT_EQ(governor.level(), (RenderLevel{Quality::high, 1}));
}

TEST(QualityGovernor, GivesDetailBackIfLosingItDidNotHelp) {
    QualityGovernor governor{Quality::medium};
    const auto battery_saver = [](RenderLevel) { return 1.0F / 30; };
    govern(governor, 10, battery_saver);
    EXPECT_EQ(governor.level(), (RenderLevel{Quality::medium, 1}));
    EXPECT_EQ(govern(governor, 100, battery_saver), 0);
}

TEST(QualityGovernor, IgnoresAHitch) {
    QualityGovernor governor{Quality::high};
    int frame = 0;
    EXPECT_EQ(govern(governor, 60, [&](RenderLevel) { return ++frame % 100 == 0 ? 2.0F : 0.0F; }), 0);
}

} // namespace
} // namespace totality
