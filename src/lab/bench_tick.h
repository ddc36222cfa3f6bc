/// The whole-tick benchmark: a real stage, a bot and a late-game build, with a constant number of enemies.
/// docs/performance.md gives the method.
#pragma once

#include "runner/snapshot.h"

#include <functional>

namespace totality {

/// Builds a run at the time given by the benchmark rules, with `enemies` enemies that have already closed in. Only the
/// stage's map size and spawning scale with the count. Throws BadCommand unless the stage is in survival mode and has a
/// spawn phase at that time.
SuspendedRun make_bench_run(const Content& content, const RunConfig& config, int enemies, ExecutionOptions execution);

struct TickBenchResult {
    int enemies = 0; ///< the fewest alive after any tick
    int threads = 1;
    std::string simd;
    int ticks = 0;
    float median_ms = 0;
    float p99_ms = 0;
    float max_ms = 0;
    float bomb_ms = 0;
    float pact_ms = 0;
    float kills_per_second = 0;
    float bytes_per_enemy = 0;
    float bot_ms = 0;
    TickPhaseTimes systems{}; ///< mean per tick
    std::string state_hash;
};

/// `after_tick` is not timed, so a peer can be measured in the same run.
TickBenchResult bench_tick(const Content& content, const RunConfig& config, int enemies, ExecutionOptions execution,
                           Tick timed, const std::function<void(Tick)>& after_tick = {});

Value report(const TickBenchResult& result);

} // namespace totality
