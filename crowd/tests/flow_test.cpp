#include "test_crowd.h"

namespace {

/// Destroys each body that comes within 3 m of the target, and returns whether all did in time.
bool all_arrive(const TestCrowd& run, int seconds) {
    const auto destroy = [](void* crowd, TcBodyId id, std::uint32_t) {
        return tc_body_destroy(static_cast<TcCrowd*>(crowd), id) == TC_OK;
    };
    for (int i = 0; i < 6 * seconds && tc_crowd_bodies(run.crowd)->body_count > 0; ++i) {
        run.step(10);
        EXPECT_OK(tc_query_circle(run.crowd, run.target.position, 3, destroy, run.crowd));
    }
    return tc_crowd_bodies(run.crowd)->body_count == 0;
}

TEST(FlowFields, LeadEachBodyThroughAGapThatItFitsNearOrFar) {
    for (const int flow_radius : {48, 6, 0}) {
        for (const float radius : {0.3F, 0.55F, 0.9F}) {
            TestCrowd run{{type_with(radius, 6)}, 40};
            run.configure([&](TcSettings& settings) { settings.flow_radius = flow_radius; });
            run.paint(20, -40, 20, -1);
            run.paint(20, 1, 20, 24);
            run.paint(20, 28, 20, 39);
            run.add({30, 0.5F});
            EXPECT_TRUE(all_arrive(run, radius < 0.5F ? 7 : 16)) << flow_radius << ", " << radius;
        }
    }
}

TEST(FlowFields, AFlyerCrossesALowWallAndAWalkerGoesRound) {
    TestCrowd run{{type_with(0.4F), type_with(0.4F, 3, 1, TC_TYPE_FLIES)}, 20};
    run.paint(5, -8, 5, 8, TC_TILE_LOW_WALL);
    const TcBodyId walker = run.add({10, 1});
    const TcBodyId flyer = run.add({10, -1}, 1);
    run.step(150);
    EXPECT_LT(run.body(flyer).position.x, 3);
    EXPECT_GT(run.body(walker).position.x, 6);
    EXPECT_TRUE(all_arrive(run, 6));
}

TEST(FlowFields, WorkOnTilesOfAnotherSize) {
    for (const float size : {0.5F, 2.0F}) {
        TestCrowd run{{type_with(0.4F * size, 3 * size)}, 20};
        run.map.tile_size = size;
        run.paint(8, -6, 8, 6);
        run.add({12 * size, 0});
        EXPECT_FALSE(all_arrive(run, 3)) << size;
        EXPECT_TRUE(all_arrive(run, 6)) << size;
    }
}

TEST(FlowFields, FollowTheMapAtOnceAndATargetAfterItsInterval) {
    TestCrowd run{{type_with(0.4F)}, 20};
    const auto heads_north = [&] {
        TcVec2 waypoint{};
        EXPECT_OK(tc_crowd_route(run.crowd, &run.input, 0, 0, {6.5F, 0.5F}, &waypoint));
        return waypoint.y > 1;
    };
    run.target.position = {0, 0.9F};
    EXPECT_FALSE(heads_north());
    run.paint(5, -6, 5, 4);
    EXPECT_TRUE(heads_north());
    run.target.position = {0, -9};
    run.step(17);
    EXPECT_TRUE(heads_north());
    run.step();
    EXPECT_FALSE(heads_north());
}

TEST(FlowFields, AreRebuiltForAnotherMapOfTheSameSize) {
    TestCrowd first{{type_with(0.4F)}, 20};
    TestCrowd second{{type_with(0.4F)}, 20};
    first.paint(5, -20, 5, 9);
    second.paint(5, -9, 5, 19);
    first.add({12, 0});
    first.step(5);
    first.input.map = &second.map;
    EXPECT_TRUE(all_arrive(first, 9));
}

TEST(Maps, ASegmentIsClearUnlessItCrossesAWallOfItsHeight) {
    TestCrowd run{{type_with(0.4F)}, 20};
    run.paint(3, 3, 3, 3, TC_TILE_LOW_WALL);
    Dice dice;
    for (int i = 0; i < 2000; ++i) {
        const TcVec2 from = dice.within(8);
        const TcVec2 to = dice.within(8);
        float nearest = 9; // by the longer axis, to the tile's centre
        for (int part = 0; part <= 1000; ++part) {
            const float along = static_cast<float>(part) / 1000;
            nearest = std::min(nearest, std::max(std::abs(std::lerp(from.x, to.x, along) - 3.5F),
                                                 std::abs(std::lerp(from.y, to.y, along) - 3.5F)));
        }
        if (std::abs(nearest - 0.5F) < 0.02F) continue;
        ASSERT_EQ(tc_map_is_clear(&run.map, from, to, false), nearest > 0.5F);
        ASSERT_TRUE(tc_map_is_clear(&run.map, from, to, true));
    }
    EXPECT_FALSE(tc_map_is_clear(&run.map, {}, {-50, 0}, true));
}

TEST(FlowFields, BodiesAsWideAsAGapTakeTurns) {
    Dice dice;
    for (const auto& [radius, gap] :
         {std::pair{0.4F, 1}, {0.47F, 1}, {0.55F, 2}, {0.75F, 2}, {0.95F, 2}, {0.99F, 2}, {0.9F, 3}, {1.0F, 3}}) {
        for (int trial = 0; trial < 8; ++trial) {
            TestCrowd run{{type_with(radius)}, 30};
            run.paint(8, -30, 8 + trial % 3, -1);
            run.paint(8, gap, 8 + trial % 3, 29);
            for (int i = 0; i < 2 + 3 * trial; ++i) run.add({dice.between(13, 25), dice.between(-12, 12)});
            EXPECT_TRUE(all_arrive(run, 20 + 8 * trial)) << radius << ", " << gap << ", " << trial;
        }
    }
}

} // namespace
