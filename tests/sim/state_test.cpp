#include "schema/pack.h"
#include "support/allocation_counter.h"
#include "support/scenario.h"

namespace totality {
namespace {

TEST(StateCopies, ShareTheMapUntilItChanges) {
    Scenario run;
    run.step();
    const State copy = run.state;
    const Hash hash = state_hash(copy);
    const Column packed = pack(copy);
    run.step();
    EXPECT_EQ(copy.terrain.heights.data(), run.state.terrain.heights.data());
    EXPECT_EQ(copy.explored_map.explored.data(), run.state.explored_map.explored.data());

    run.wall({-5, -5}, {-4, -4});
    run.command.move = {1, 0};
    run.run_for(2);
    EXPECT_NE(copy.terrain.tiles, run.state.terrain.tiles);
    EXPECT_TRUE(pack(copy) == packed);
    EXPECT_EQ(state_hash(copy), hash);
}

TEST(StateCopies, RollBackWithoutAllocatingAndPlayTheSameAgain) {
    Scenario run{"[enemies.dummy]\nspeed = 2"};
    for (const float y : {-8.0F, 0.0F, 8.0F}) run.spawn("dummy", {-12, y});
    run.command.move = {1, 0};
    run.step();
    State saved = run.state;
    run.run_for(1);

    std::size_t before = allocations_so_far();
    saved = run.state;
    EXPECT_EQ(allocations_so_far(), before);
    run.run_for(1);
    const Hash first_time = state_hash(run.state);

    before = allocations_so_far();
    run.state = saved;
    EXPECT_EQ(allocations_so_far(), before);
    EXPECT_NE(state_hash(run.state), first_time);
    run.run_for(1);
    EXPECT_EQ(state_hash(run.state), first_time);
}

} // namespace
} // namespace totality
