#include "lab/bench_tick.h"
#include "lab/headless_run.h"
#include "runner/autosave.h"
#include "runner/verify_replay.h"
#include "store/output_kinds.h"
#include "support/allocation_counter.h"
#include "support/scenario.h"
#include "support/test_folder.h"
#include <gtest/gtest.h>

namespace totality {
namespace {

RunConfig tide_config() {
    return {shipped_content().stages.find("tide"), {shipped_content().rules().character}};
}

TEST(BenchTick, KeepsItsEnemyCountWhileKilling) {
    const TickBenchResult result = bench_tick(shipped_content(), tide_config(), 9000, {}, {420});
    EXPECT_GE(result.enemies, 9000);
    EXPECT_GT(result.kills_per_second, 100);
    EXPECT_GT(result.bomb_ms, 0);
    EXPECT_GT(result.pact_ms, 0);
}

TEST(BenchTick, AHundredThousandEnemiesSuspendReplayConserveXpAndAllocateNothing) {
    const SuspendedRun staged = make_bench_run(shipped_content(), tide_config(), 100000, {});
    const Content& content = *staged.content;
    totality::Run run = resume_run(content, staged.snapshot, {.threads = 1});
    SuspendedRun stored = read_suspended(
        Archive{suspended_format, "tide", serialize_snapshot(snapshot_of(run, {}), serialize_content(content))});
    totality::Run restored = resume_run(*stored.content, std::move(stored.snapshot), {3, Simd::scalar});
    const TestFolder folder;
    ReplayWriter replay{run, {folder.path / "tide.replay", output_kind::replay}};
    BotParty bots{Skill::skilled, 1, content, 1};
    const Gems& gems = run.state().gems;
    for (int i = 0; i < 120; ++i) {
        const std::span<const Command> commands = bots.decide(run);
        const std::size_t before = allocations_so_far();
        const Events& events = run.step(commands);
        ASSERT_TRUE(i == 0 || allocations_so_far() == before) << i;
        ASSERT_GE(run.state().enemies.alive_count(), 100000);
        ASSERT_EQ(gems.dropped, gems.collected + gems.on_ground() + gems.pending);
        replay.record_step(commands, events);
        restored.step(commands);
    }
    replay.finish();
    EXPECT_EQ(state_hash(restored.state()), state_hash(run.state()));
    EXPECT_EQ(verify_replay(Archive{replay_format, folder.path / "tide.replay"}, {2}).state_hash,
              state_hash(run.state()));
}

} // namespace
} // namespace totality
