#include "test_crowd.h"

namespace {

/// Counts, and fails once its budget is spent.
struct CountingAllocator {
    int budget = 1 << 30;
    int allocations = 0;
    std::size_t bytes_held = 0;
    TcAllocator callbacks{[](void* context, std::size_t size) -> void* {
                              auto& self = *static_cast<CountingAllocator*>(context);
                              if (self.budget-- <= 0) return nullptr;
                              ++self.allocations;
                              self.bytes_held += size;
                              return std::malloc(size);
                          },
                          [](void* context, void* memory, std::size_t size) {
                              static_cast<CountingAllocator*>(context)->bytes_held -= size;
                              std::free(memory);
                          },
                          this};
};

TEST(Ids, GoStaleWhenTheirSlotIsReused) {
    const TestCrowd run;
    const TcBodyId old = run.add({1, 2});
    EXPECT_OK(tc_body_destroy(run.crowd, old));
    EXPECT_FALSE(tc_body_is_valid(run.crowd, old));
    const TcBodyId reused = run.add({3, 4});
    EXPECT_EQ(reused.slot, old.slot);
    EXPECT_EQ(tc_body_destroy(run.crowd, old), TC_INVALID_BODY);
    EXPECT_EQ(tc_body_destroy(run.crowd, {}), TC_INVALID_BODY);
    EXPECT_EQ(tc_body_destroy(run.crowd, {99, 1}), TC_INVALID_BODY);
    EXPECT_EQ(run.body(reused).position.x, 3);
}

TEST(Columns, AgreeWithEachBodyAndHoldItsLastMove) {
    BusyCrowd run{3000};
    run.play(20);
    run.spawn();
    const TcBodies& all = *tc_crowd_bodies(run.crowd);
    std::uint32_t living = 0;
    for (const TcBodyId id : run.ids) {
        if (!tc_body_is_valid(run.crowd, id)) continue;
        ++living;
        const std::uint32_t row = all.row_of_slot[id.slot];
        const TcBody body = run.body(id);
        ASSERT_EQ(all.slot[row], id.slot);
        ASSERT_EQ(all.x[row], body.position.x);
        ASSERT_EQ(all.types[all.traits[row].type].radius, body.radius);
        ASSERT_NEAR((all.y[row] - all.previous_y[row]) * 60, body.velocity.y, 1e-3);
    }
    EXPECT_EQ(all.body_count, living);
}

TEST(Errors, BadArgumentsAreRefusedAndChangeNothing) {
    TestCrowd run{{type_with(0.4F), type_with(0.5F)}, 8};
    const TcBodyId id = run.add({1, 1}, 1);
    const std::string before = run.saved();
    TcSettings settings = tc_default_settings();
    settings.gap = NAN;
    const TcBodyType flat = type_with(0);
    const TcBodyType fine = type_with(0.3F);
    const TcBodyDef unknown_type{.type = 2};
    const TcBodyDef nowhere{{INFINITY, 0}};
    TcMap no_tiles = run.map;
    no_tiles.tiles = nullptr;
    const TcStep bad_map{.map = &no_tiles};
    const TcStep no_targets{.target_count = 1};
    TcHit hit{};
    for (const TcResult result : {tc_crowd_set_settings(run.crowd, &settings),
                                  tc_crowd_set_types(run.crowd, &flat, 1),
                                  tc_crowd_set_types(run.crowd, &fine, 1),
                                  tc_body_create(run.crowd, &unknown_type, nullptr),
                                  tc_body_create(run.crowd, &nowhere, nullptr),
                                  tc_body_create(nullptr, &nowhere, nullptr),
                                  tc_body_set_position(run.crowd, id, {NAN, 0}),
                                  tc_body_set_type(run.crowd, id, 2),
                                  tc_body_set_flags(run.crowd, id, 128),
                                  tc_body_set_speed_scale(run.crowd, id, -1),
                                  tc_body_knock_back(run.crowd, id, {1, 0}, 0),
                                  tc_body_knock_back(run.crowd, id, {1e6F, 0}, 1),
                                  tc_body_set_motion(run.crowd, id, {1, 0}, NAN),
                                  tc_body_get(run.crowd, id, nullptr),
                                  tc_crowd_step(run.crowd, nullptr),
                                  tc_crowd_step(run.crowd, &bad_map),
                                  tc_crowd_step(run.crowd, &no_targets),
                                  tc_query_circle(run.crowd, {}, 1, nullptr, nullptr),
                                  tc_query_nearest(run.crowd, {}, -1, nullptr, nullptr, &hit),
                                  tc_crowd_copy(run.crowd, nullptr),
                                  tc_map_update(&no_tiles, 0, 0, 1, 1)})
        EXPECT_EQ(result, TC_INVALID_ARGUMENT);
    EXPECT_TRUE(run.saved() == before);
    EXPECT_STREQ(tc_invalid_setting(&settings), "gap");
    EXPECT_STREQ(tc_invalid_type_field(&flat), "radius");
    EXPECT_EQ(tc_invalid_type_field(&fine), nullptr);
}

TEST(Memory, AReservedCrowdAllocatesNothingAndAllIsReleased) {
    CountingAllocator allocator;
    {
        BusyCrowd run{2000, &allocator.callbacks};
        const TcCapacity capacity{2300, 100, 1, &run.map};
        EXPECT_OK(tc_crowd_reserve(run.crowd, &capacity));
        const int before = allocator.allocations;
        run.play(150);
        EXPECT_EQ(allocator.allocations, before);
        EXPECT_GT(allocator.bytes_held, 0);
    }
    EXPECT_EQ(allocator.bytes_held, 0);
}

TEST(Memory, ACallThatRunsOutChangesNothingAndCanBeRepeated) {
    CountingAllocator allocator;
    BusyCrowd run{200, &allocator.callbacks};
    const BusyCrowd larger{900};
    const TcBodyDef def{};
    const auto until_it_fits = [&](auto call) {
        int failures = 0;
        const std::string before = run.saved();
        for (allocator.budget = 0; call() == TC_OUT_OF_MEMORY; allocator.budget = 1, ++failures)
            EXPECT_TRUE(run.saved() == before);
        return failures;
    };
    EXPECT_GT(until_it_fits([&] { return tc_crowd_step(run.crowd, &run.input); }), 10);
    EXPECT_GT(until_it_fits([&] { return tc_body_knock_back(run.crowd, run.ids[0], {1, 0}, 5); }), 0);
    EXPECT_GT(until_it_fits([&] { return tc_crowd_copy(run.crowd, larger.crowd); }), 5);
    EXPECT_TRUE(run.saved() == larger.saved());
    EXPECT_GT(until_it_fits([&] { return tc_body_create(run.crowd, &def, nullptr); }) +
                  until_it_fits([&] { return tc_crowd_sort(run.crowd, nullptr); }),
              0);
}

} // namespace
