#include "core/random.h"
#include "core/shapes.h"
#include "core/workers.h"

#include <gtest/gtest.h>

namespace totality {
namespace {

TEST(Trigonometry, AgreesWithTheStandardLibrary) {
    for (int i = -2000; i <= 2000; ++i) {
        const float angle = static_cast<float>(i) / 200;
        EXPECT_NEAR(sine(angle), std::sin(angle), 1e-5);
        EXPECT_NEAR(cosine(angle), std::cos(angle), 1e-5);
        EXPECT_NEAR(wrap_angle(angle_of({3 * std::cos(angle), 3 * std::sin(angle)}) - angle), 0, 1e-5);
    }
    EXPECT_EQ(power(0.5F, 3), 0.125F);
    EXPECT_EQ(power(0, 0), 1);
}

TEST(Trigonometry, TurnsTheShortWayAndStopsAtTheTarget) {
    EXPECT_NEAR(angle_of(turn_toward({1, 0}, {0, -1}, 0.25F)), -0.25, 1e-4);
    EXPECT_EQ(turn_toward({1, 0}, {0, 1}, 2), (Vec2{0, 1}));
    EXPECT_EQ(turn_toward({1, 0}, {-1, 0}, 1e6F), (Vec2{-1, 0}));
}

TEST(Random, EachPurposeAndSeedHasItsOwnStream) {
    EXPECT_EQ(random_stream(1, "loot").bits(), random_stream(1, "loot").bits());
    EXPECT_NE(random_stream(1, "loot").bits(), random_stream(1, "offers").bits());
    EXPECT_NE(random_stream(1, "loot").bits(), random_stream(2, "loot").bits());
}

TEST(Random, WeightedDrawsFollowTheWeightsAndNeverGiveAZero) {
    Random random{7};
    const auto itself = [](float weight) { return weight; };
    std::array<int, 5> drawn{};
    for (int i = 0; i < 20000; ++i)
        ++drawn.at(draw_weighted(random, std::array{0.0F, 3.0F, 0.0F, 1.0F, 0.0F}, itself).value_or(99));
    EXPECT_EQ(drawn[0] + drawn[2] + drawn[4], 0);
    EXPECT_NEAR(drawn[1], 15000, 300);
    EXPECT_FALSE(draw_weighted(random, std::array{0.0F, 0.0F}, itself));
}

TEST(Random, RingPointsAreUniformByArea) {
    Random random{7};
    int inner = 0;
    for (int i = 0; i < 20000; ++i) inner += length(random.in_ring(1, 3)) < 2 ? 1 : 0;
    EXPECT_NEAR(inner, 20000 * 3.0 / 8, 300);
}

TEST(Shapes, RaysHitCylindersOnTheSideAndTop) {
    const Cylinder body{{5, 0}, 1, 2};
    EXPECT_NEAR(intersect_cylinder({{0, 0, 1}, {1, 0, 0}, 10}, body, 0).value_or(-1), 4, 1e-5);
    EXPECT_NEAR(intersect_cylinder({{5, 0, 6}, {0, 0, -1}, 10}, body, 0).value_or(-1), 4, 1e-5);
    EXPECT_FALSE(intersect_cylinder({{0, 0, 2.1F}, {1, 0, 0}, 10}, body, 0));
    EXPECT_FALSE(intersect_cylinder({{0, 0, 1}, {1, 0, 0}, 3.9F}, body, 0));
    EXPECT_FALSE(intersect_cylinder({{0, 0, 1}, {-1, 0, 0}, 10}, body, 0));
}

TEST(Workers, VisitEveryIndexOnce) {
    for (const int threads : {1, 2, 3}) {
        std::vector<int> visits(1000);
        Workers{{.threads = threads}}.for_chunks(visits.size(), 64, [&](std::size_t begin, std::size_t end) {
            for (std::size_t i = begin; i < end; ++i) ++visits[i];
        });
        EXPECT_EQ(std::ranges::count(visits, 1), 1000);
    }
}

} // namespace
} // namespace totality
