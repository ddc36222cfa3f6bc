#include "lab/flood.h"
#include "lab/trial.h"
#include "runner/chronicle.h"
#include "runner/verify.h"
#include "store/output_kinds.h"
#include "support/allocations.h"
#include "support/folder.h"
#include "support/scenario.h"
#include <gtest/gtest.h>

namespace totality {
namespace {

Setup on_the_tide() {
    return {shipped_content().stages.find("tide"), {shipped_content().rules().character}};
}

TEST(BenchTick, KeepsItsEnemyCountWhileKilling) {
    const TickResult result = bench_tick(shipped_content(), on_the_tide(), 9000, {}, {420});
    EXPECT_GE(result.enemies, 9000);
    EXPECT_GT(result.kills_per_second, 100);
    EXPECT_GT(result.bomb_ms, 0);
    EXPECT_GT(result.decree_ms, 0);
}

TEST(BenchTick, AHundredThousandEnemiesSuspendReplayConserveXpAndAllocateNothing) {
    const Suspended staged = flooded(shipped_content(), on_the_tide(), 100000, {});
    const Content& content = *staged.content;
    totality::Run run = resumed(content, staged.snapshot, {.threads = 1});
    Suspended stored = read_suspended(
        Archive{suspended_format, "tide", suspended_bytes(snapshot_of(run, {}), sealed_content(content))});
    totality::Run twin = resumed(*stored.content, std::move(stored.snapshot), {3, Simd::scalar});
    const TestFolder folder;
    ReplayWriter replay{run, {folder.path / "tide.replay", output_kind::replay}};
    BotParty bots{Skill::skilled, 1, content, 1};
    const Gems& gems = run.state().gems;
    for (int i = 0; i < 120; ++i) {
        const std::span<const Command> commands = bots.decide(run);
        const std::size_t before = allocations_so_far();
        const Events& events = run.step(commands);
        ASSERT_TRUE(i == 0 || allocations_so_far() == before) << i;
        ASSERT_GE(run.state().enemies.alive(), 100000);
        ASSERT_EQ(gems.dropped, gems.collected + gems.on_ground() + gems.pending);
        replay.note(commands, events);
        twin.step(commands);
    }
    replay.finish();
    EXPECT_EQ(state_hash(twin.state()), state_hash(run.state()));
    EXPECT_EQ(verify(Archive{replay_format, folder.path / "tide.replay"}, {2}).state_hash, state_hash(run.state()));
}

} // namespace
} // namespace totality
