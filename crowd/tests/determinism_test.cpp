#include "test_crowd.h"

#include <thread>

namespace {

std::vector<TcSimd> supported_instruction_sets() {
    std::vector<TcSimd> all{TC_SIMD_BEST, TC_SIMD_SSE4, TC_SIMD_AVX2, TC_SIMD_AVX512};
    std::erase_if(all, [](TcSimd simd) { return tc_simd_name(simd) == nullptr; });
    return all;
}

/// Three threads, each of which takes its tasks from the last to the first.
void backwards_on_threads(void* /*context*/, std::uint32_t count, TcTask* task, void* data) {
    std::vector<std::jthread> threads;
    for (std::uint32_t own = 0; own < 3; ++own)
        threads.emplace_back([=] {
            for (std::uint32_t i = own; i < count; i += 3) task(data, count - 1 - i);
        });
}

std::uint64_t fnv1a(const std::string& bytes) {
    std::uint64_t hash = 14695981039346656037U;
    for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 1099511628211U;
    return hash;
}

TEST(Determinism, EveryInstructionSetAndTaskOrderGivesTheSameBytes) {
    for (const int count : {1, 37, 1500, 40000}) {
        const auto played = [&](TcExecution execution) {
            BusyCrowd run{count};
            run.input.execution = execution;
            run.play(count > 2000 ? 6 : 90);
            return run.saved();
        };
        const std::string expected = played({.simd = TC_SIMD_SCALAR});
        for (const TcSimd simd : supported_instruction_sets())
            EXPECT_TRUE(played({backwards_on_threads, nullptr, simd}) == expected)
                << count << ", " << tc_simd_name(simd);
    }
}

// Fixed-point positions wrap every 8 m, and cell numbers every 65,536, so these shapes put false neighbours in reach.
TEST(Determinism, HoldsForSparseLongAndHeapedCrowds) {
    struct Shape {
        int count;
        TcVec2 half_size;
        float lattice;
    };
    for (const Shape shape : {Shape{400, {60, 60}, 8},
                              {400, {0, 300}, 8},
                              {30000, {2000, 4}, 0.5F},
                              {30000, {150, 150}, 8},
                              {300, {5000, 5000}, 1000},
                              {200, {0, 0}, 1}}) {
        const auto played = [&](TcSimd simd) {
            TestCrowd run;
            Dice dice;
            run.input.execution.simd = simd;
            const auto snapped = [&](float half) {
                return std::round(dice.between(-half, half) / shape.lattice) * shape.lattice;
            };
            for (int i = 0; i < shape.count; ++i)
                run.add({snapped(shape.half_size.x) + dice.between(0, 0.7F), snapped(shape.half_size.y)});
            run.step(3);
            return run.saved();
        };
        const std::string expected = played(TC_SIMD_SCALAR);
        for (const TcSimd simd : supported_instruction_sets())
            EXPECT_TRUE(played(simd) == expected) << shape.half_size.x << ", " << tc_simd_name(simd);
    }
}

// A change that is meant to alter how bodies move changes this number. Nothing else may, on any platform.
TEST(Determinism, ARunHasItsRecordedHash) {
    BusyCrowd run{3000};
    run.play(200);
    EXPECT_EQ(fnv1a(run.saved()), 5255726925874397858U);
}

TEST(Copying, ACopyAndALoadedCrowdStepAsTheOriginalDoes) {
    BusyCrowd original{900};
    original.play(100);
    EXPECT_OK(tc_body_destroy(original.crowd, original.ids.back()));
    original.paint(0, -6, 0, -1); // after the flow fields were built
    TestCrowd copy;
    TestCrowd loaded;
    EXPECT_OK(tc_crowd_copy(copy.crowd, original.crowd));
    EXPECT_OK(loaded.load(original.saved()));
    for (TestCrowd* run : {static_cast<TestCrowd*>(&original), &copy, &loaded}) {
        run->input = original.input;
        run->add({3, -3});
        run->step(90);
    }
    EXPECT_TRUE(copy.saved() == original.saved());
    EXPECT_TRUE(loaded.saved() == original.saved());
}

TEST(Copying, ACopyMadeBeforeTheFirstStepHasRoomForEveryType) {
    const std::vector<TcBodyType> types(2000, tc_default_body_type());
    TestCrowd original{types};
    TestCrowd copy;
    original.add({3, -3});
    EXPECT_OK(tc_crowd_copy(copy.crowd, original.crowd));
    for (const TestCrowd* run : {&original, &copy}) run->step();
    EXPECT_TRUE(copy.saved() == original.saved());
}

TEST(Copying, ASortSurvivesACopyAndAReserve) {
    BusyCrowd original{900};
    BusyCrowd reserved{900};
    TestCrowd copy;
    for (BusyCrowd* run : {&original, &reserved}) {
        EXPECT_OK(tc_crowd_sort(run->crowd, nullptr));
        EXPECT_OK(tc_body_destroy(run->crowd, run->ids.front()));
        run->input.reuse_sort = true;
    }
    const TcCapacity capacity{.rows = 50000};
    EXPECT_OK(tc_crowd_reserve(reserved.crowd, &capacity));
    EXPECT_OK(tc_crowd_copy(copy.crowd, original.crowd));
    copy.input = original.input;
    for (const TestCrowd* run : std::initializer_list<const TestCrowd*>{&original, &reserved, &copy}) run->step();
    EXPECT_TRUE(copy.saved() == original.saved());
    EXPECT_TRUE(reserved.saved() == original.saved());
}

TEST(Saving, KeepsTheLastMove) {
    BusyCrowd run{100};
    run.step(5);
    const TcVec2 velocity = run.body(run.ids[7]).velocity;
    ASSERT_NE(velocity.x, 0);
    EXPECT_OK(run.load(run.saved()));
    EXPECT_EQ(run.body(run.ids[7]).velocity.x, velocity.x);
}

TEST(Saving, DamagedBytesAreRefusedOrGiveACrowdThatSteps) {
    BusyCrowd run{20};
    run.play(70);
    const std::string bytes = run.saved();
    for (std::size_t size = 0; size < bytes.size(); size += 7)
        ASSERT_EQ(run.load(bytes.substr(0, size)), TC_INVALID_DATA);
    EXPECT_EQ(run.load(bytes + '\0'), TC_INVALID_DATA);
    int refused = 0;
    for (std::size_t at = 0; at < bytes.size(); at += at < 1500 ? 1 : 13) {
        std::string damaged = bytes;
        damaged[at] = static_cast<char>(run.dice.engine());
        if (run.load(damaged) == TC_OK)
            run.step(2);
        else
            ++refused;
    }
    EXPECT_GT(refused, 100);
}

TEST(Saving, ALaterVersionIsRefused) {
    TestCrowd run;
    std::string bytes = run.saved();
    ++bytes[4];
    EXPECT_EQ(run.load(bytes), TC_INVALID_DATA);
}

} // namespace
