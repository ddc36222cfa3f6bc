#include "test_crowd.h"

namespace {

float speed_of(const TcBody& body) {
    return distance(body.velocity, {});
}

TEST(Steering, ABodyChasesTheNearestTargetThatIsNotIgnored) {
    TestCrowd run;
    const std::array<TcTarget, 3> targets{
        {{.position = {-20, 0}}, {.position = {1, 0}, .ignored = true}, {.position = {0, 15}}}};
    run.input = {.targets = targets.data(), .target_count = 3};
    const TcBodyId id = run.add({});
    run.step(60);
    EXPECT_NEAR(run.body(id).velocity.y, 3, 1e-3);
    run.input.target_count = 0;
    run.step(16);
    EXPECT_EQ(speed_of(run.body(id)), 0);
}

TEST(Steering, CirclingIsStrongestAtTheRingAndFadesOutAwayFromIt) {
    const auto circling = [](float from) {
        TcBodyType type = type_with(0.4F, 1);
        type.ring = 8;
        type.orbit = 0.6F;
        const TestCrowd run{{type}};
        const TcBodyId id = run.add({from, 0}, 0, TC_BODY_MANUAL);
        EXPECT_OK(tc_body_chase(run.crowd, id, nullptr, {}, {}));
        run.step();
        return std::abs(run.body(id).velocity.y);
    };
    EXPECT_NEAR(circling(8), 0.6, 0.005);
    for (const float from : {5.5F, 10.5F}) EXPECT_NEAR(circling(from), 0.3, 0.02);
    for (const float from : {2.0F, 14.0F}) EXPECT_EQ(circling(from), 0);
}

TEST(Steering, DecisionsAreSpreadOverStepsAndAreRarerFarAway) {
    TestCrowd run;
    std::vector<TcBodyId> ids(40);
    for (int i = 0; i < 40; ++i) ids[i] = run.add({20, 1.1F * static_cast<float>(i - 20)});
    const TcBodyId far = run.add({90, 0});
    run.step(16);
    std::vector<int> turns(41);
    for (int i = 0; i < 64; ++i) {
        run.target.position.y += 0.1F;
        std::vector<float> before(turns.size());
        for (std::uint32_t slot = 0; slot < turns.size(); ++slot) before[slot] = run.body({slot, 1}).heading.y;
        run.step();
        int turned = 0;
        for (std::uint32_t slot = 0; slot < turns.size(); ++slot) {
            if (run.body({slot, 1}).heading.y == before[slot]) continue;
            ++turns[slot];
            ++turned;
        }
        ASSERT_THAT(turned, testing::AllOf(testing::Ge(8), testing::Le(13)));
    }
    EXPECT_EQ(turns[ids[20].slot], 16);
    EXPECT_EQ(turns[far.slot], 4);
}

TEST(Steering, FlagsScalesAndSlowTilesChangeABodysSpeed) {
    TestCrowd run{{type_with(0.4F), type_with(0.4F, 3, 1, TC_TYPE_SWIMS)}, 60};
    run.configure([](TcSettings& settings) { settings.sleep_distance = 40; });
    run.paint(-30, -5, -10, 5, TC_TILE_SLOW);
    const TcBodyId scaled = run.add({0, 20});
    EXPECT_OK(tc_body_set_speed_scale(run.crowd, scaled, 2));
    const std::vector<std::pair<TcBodyId, float>> speeds{{scaled, 6},
                                                         {run.add({-20, 0}), 1.5F},
                                                         {run.add({-20, 3}, 1), 3},
                                                         {run.add({20, 0}, 0, TC_BODY_PINNED), 0},
                                                         {run.add({20, 5}, 0, TC_BODY_MANUAL), 0},
                                                         {run.add({50, 0}), 0},
                                                         {run.add({50, 9}, 0, TC_BODY_NEVER_SLEEPS), 3}};
    run.step(20);
    for (const auto& [id, speed] : speeds) EXPECT_NEAR(speed_of(run.body(id)), speed, 0.01) << id.slot;
}

TEST(Separation, BodiesOnOnePointPartWhateverTheirSize) {
    for (const float radius : {0.05F, 0.3F, 0.56F, 2.0F}) {
        TestCrowd run{{type_with(radius), type_with(0.56F)}};
        run.input.target_count = 0;
        for (int i = 0; i < 50; ++i) run.add({20, 2 * static_cast<float>(i)}, 1); // they raise the mean size
        const TcBodyId a = run.add({});
        const TcBodyId b = run.add({});
        run.step(120);
        EXPECT_GT(distance(run.body(a).position, run.body(b).position), 2 * radius) << radius;
    }
}

TEST(Separation, TheFixedPointPushIsCloseToTheExactOne) {
    for (const float apart : {0.35F, 0.5F, 0.7F, 0.9F, 0.97F}) {
        const auto pushed = [&](float other_body_at) {
            TestCrowd run{{type_with(0.4F, 100)}};
            run.input.target_count = 0;
            const TcBodyId id = run.add({});
            run.add({apart, 0});
            run.add({other_body_at, other_body_at});
            run.step();
            return run.body(id).velocity.x;
        };
        const float exact = pushed(5000); // so sparse a crowd is separated in floats
        EXPECT_NEAR(exact, -13.75F * (1 - apart), 0.01) << apart;
        EXPECT_NEAR(pushed(10), exact, 0.2F * -exact) << apart;
    }
}

TEST(Separation, AHeavyBodyMovesLessAndADestroyedOnePushesNothing) {
    TestCrowd run{{type_with(0.4F), type_with(0.4F, 3, 4)}};
    run.input = {.reuse_sort = true};
    const TcBodyId light = run.add({});
    const TcBodyId heavy = run.add({0.93F, 0}, 1);
    const TcBodyId alone = run.add({0, 5});
    const TcBodyId dead = run.add({0.7F, 5});
    EXPECT_OK(tc_crowd_sort(run.crowd, nullptr));
    EXPECT_OK(tc_body_destroy(run.crowd, dead));
    run.step();
    EXPECT_NEAR(speed_of(run.body(light)) / speed_of(run.body(heavy)), 8, 1);
    EXPECT_EQ(speed_of(run.body(alone)), 0);
}

TEST(Knockback, CoversItsDistanceEvenWhenFrozenAndOnlyAWallStopsIt) {
    TestCrowd run{{type_with(0.4F)}, 20};
    run.paint(10, -5, 10, 5);
    run.input.frozen = true;
    const TcBodyId free = run.add({-5, 0}, 0, TC_BODY_PINNED);
    const TcBodyId walled = run.add({5, 0});
    EXPECT_OK(tc_body_knock_back(run.crowd, free, {0, 9}, 9));
    EXPECT_OK(tc_body_knock_back(run.crowd, free, {-3, 0}, 6));
    EXPECT_OK(tc_body_knock_back(run.crowd, walled, {12, 0}, 2));
    run.step(10);
    EXPECT_LT(distance(run.body(free).position, {-8, 0}), 1e-4);
    EXPECT_NEAR(run.body(walled).position.x, 9.6, 0.005);
}

TEST(Walls, NoBodyOfAPressingCrowdEntersOne) {
    TestCrowd run{{type_with(0.2F, 9), type_with(0.5F, 5), type_with(0.8F, 5)}, 24};
    Dice dice;
    for (int i = 0; i < 90; ++i) {
        const TcVec2 at = dice.within(20);
        run.paint(static_cast<int>(at.x), static_cast<int>(at.y), static_cast<int>(at.x) + i % 3,
                  static_cast<int>(at.y));
    }
    std::vector<TcBodyId> ids;
    for (int i = 0; i < 900; ++i)
        if (const TcVec2 at = dice.within(23); tc_map_fits(&run.map, at, 0.8F, false))
            ids.push_back(run.add(at, static_cast<std::uint16_t>(i % 3)));
    for (int step = 0; step < 30; ++step) {
        run.step(10);
        for (const TcBodyId id : ids)
            ASSERT_TRUE(tc_map_fits(&run.map, run.body(id).position, run.body(id).radius - 0.001F, false)) << id.slot;
    }
}

} // namespace
