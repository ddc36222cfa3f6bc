#include "test_crowd.h"

#include <algorithm>

namespace {

using Slots = std::vector<std::uint32_t>;

bool collect_slot(void* slots, TcBodyId id, std::uint32_t /*row*/) {
    static_cast<Slots*>(slots)->push_back(id.slot);
    return true;
}

/// The slots of the bodies for which `matches(centre, radius)`, in the order of their rows.
template <class Matches> Slots by_brute_force(const TestCrowd& run, Matches matches) {
    const TcBodies& all = *tc_crowd_bodies(run.crowd);
    Slots slots;
    for (std::uint32_t row = 0; row < all.row_count; ++row)
        if (all.slot[row] != TC_VACANT &&
            matches(TcVec2{all.x[row], all.y[row]}, all.types[all.traits[row].type].radius))
            slots.push_back(all.slot[row]);
    return slots;
}

float distance_to_segment(TcVec2 point, TcVec2 from, TcVec2 to) {
    const TcVec2 along{to.x - from.x, to.y - from.y};
    const float fraction = std::clamp(((point.x - from.x) * along.x + (point.y - from.y) * along.y) /
                                          (along.x * along.x + along.y * along.y),
                                      0.0F, 1.0F);
    return distance(point, {from.x + along.x * fraction, from.y + along.y * fraction});
}

void expect_exact_queries(BusyCrowd& run) {
    for (int i = 0; i < 25; ++i) {
        const TcVec2 a = run.dice.within(run.half_side + 5);
        const TcVec2 b = run.dice.within(run.half_side + 5);
        const float size = run.dice.between(0, 6);
        Slots found;
        EXPECT_OK(tc_query_capsule(run.crowd, a, b, size, collect_slot, &found));
        EXPECT_EQ(std::exchange(found, {}), by_brute_force(run, [&](TcVec2 at, float radius) {
                      return distance_to_segment(at, a, b) <= size + radius;
                  }));
        EXPECT_OK(tc_query_circle(run.crowd, a, size, collect_slot, &found));
        EXPECT_EQ(std::exchange(found, {}),
                  by_brute_force(run, [&](TcVec2 at, float radius) { return distance(at, a) <= size + radius; }));
        const TcVec2 low{std::min(a.x, b.x), std::min(a.y, b.y)};
        const TcVec2 high{std::max(a.x, b.x), std::max(a.y, b.y)};
        EXPECT_OK(tc_query_box(run.crowd, low, high, collect_slot, &found));
        EXPECT_EQ(found, by_brute_force(run, [&](TcVec2 at, float radius) {
                      return distance(at, {std::clamp(at.x, low.x, high.x), std::clamp(at.y, low.y, high.y)}) <= radius;
                  }));
        TcHit hit{};
        EXPECT_OK(tc_query_nearest(run.crowd, a, 1000, nullptr, nullptr, &hit));
        EXPECT_NEAR(distance(run.body(hit.id).position, a), hit.distance, 1e-4);
        EXPECT_EQ(by_brute_force(run, [&](TcVec2 at, float) { return distance(at, a) < hit.distance - 1e-4F; }),
                  Slots{});
    }
}

TEST(Queries, AreExactWhateverHasHappenedSinceTheLastSort) {
    BusyCrowd run{2500};
    expect_exact_queries(run);
    EXPECT_OK(tc_crowd_sort(run.crowd, nullptr));
    expect_exact_queries(run);
    for (int i = 0; i < 300; ++i) EXPECT_OK(tc_body_knock_back(run.crowd, run.ids[i], run.dice.within(4), 1));
    run.step();
    expect_exact_queries(run);
    for (int i = 0; i < 300; ++i) {
        EXPECT_OK(tc_body_destroy(run.crowd, run.ids[i]));
        run.spawn();
    }
    expect_exact_queries(run);
    for (int i = 300; i < 400; ++i) EXPECT_OK(tc_body_set_position(run.crowd, run.ids[i], run.dice.within(60)));
    expect_exact_queries(run);
    run.step();
    for (int i = 400; i < 900; ++i) EXPECT_OK(tc_body_set_type(run.crowd, run.ids[i], 3));
    expect_exact_queries(run);
}

TEST(Queries, ARayFindsTheFirstBodyThatItsFilterAllows) {
    const TestCrowd run{{type_with(0.5F), type_with(3)}};
    TcBodyId small = run.add({4, 0});
    const TcBodyId large = run.add({9, 0}, 1);
    TcHit hit{};
    EXPECT_OK(tc_query_ray(run.crowd, {}, {20, 0}, nullptr, nullptr, &hit));
    EXPECT_EQ(hit.id.slot, small.slot);
    EXPECT_FLOAT_EQ(hit.distance, 3.5F);
    const auto is_other = [](void* skipped, TcBodyId id, std::uint32_t) {
        return id.slot != static_cast<TcBodyId*>(skipped)->slot;
    };
    EXPECT_OK(tc_query_ray(run.crowd, {}, {20, 0}, is_other, &small, &hit));
    EXPECT_EQ(hit.id.slot, large.slot);
    EXPECT_FLOAT_EQ(hit.distance, 6);
    EXPECT_OK(tc_query_ray(run.crowd, {}, {3, 0}, nullptr, nullptr, &hit));
    EXPECT_FALSE(tc_body_is_valid(run.crowd, hit.id));
}

TEST(Queries, AVisitorCanDestroyBodiesAndStopEarly) {
    const TestCrowd run;
    for (int i = 0; i < 10; ++i) run.add({static_cast<float>(i), 0});
    const auto destroy_until_six = [](void* context, TcBodyId id, std::uint32_t) {
        auto* crowd = static_cast<TcCrowd*>(context);
        return tc_body_destroy(crowd, id) == TC_OK && tc_crowd_bodies(crowd)->body_count > 6;
    };
    EXPECT_OK(tc_query_circle(run.crowd, {}, 100, destroy_until_six, run.crowd));
    EXPECT_EQ(tc_crowd_bodies(run.crowd)->body_count, 6);
}

TEST(Queries, TheExcessIsWhatLiesBeyondEachLimit) {
    const TestCrowd run{{type_with(0.4F), type_with(1)}};
    for (int i = 0; i < 100; ++i) {
        run.add({});
        run.add({5 + static_cast<float>(i), 0}, i < 12 ? 1 : 0);
    }
    Slots excess;
    EXPECT_EQ(tc_query_excess(run.crowd, 30, 10, collect_slot, &excess), TC_INVALID_ARGUMENT);
    EXPECT_OK(tc_crowd_sort(run.crowd, nullptr));
    EXPECT_OK(tc_query_excess(run.crowd, 30, 10, collect_slot, &excess));
    EXPECT_EQ(excess.size(), 70 + 2);
}

} // namespace
