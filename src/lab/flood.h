/// The whole-tick benchmark: a real stage, a bot and a late-game build, with a constant number of enemies.
/// docs/performance.md gives the method.
#pragma once

#include "runner/snapshot.h"
#include <memory>

namespace totality {

/// Builds a run at the time given by the benchmark rules, with `enemies` enemies that have already closed in. Only the
/// stage's map size and spawning scale with the count. Throws BadCommand unless the stage is in survival mode and has a
/// spawn phase at that time.
Suspended flooded(const Content& content, const Setup& setup, int enemies, Execution execution);

struct TickResult {
    int enemies = 0; ///< the fewest alive after any tick
    int threads = 1;
    std::string simd;
    int ticks = 0;
    float median_ms = 0;
    float p99_ms = 0;
    float longest_ms = 0;
    float bomb_ms = 0;
    float decree_ms = 0;
    float kills_per_second = 0;
    float bytes_per_enemy = 0;
    float bot_ms = 0;
    SystemTimes systems{}; ///< mean per tick
    std::string state_hash;
};

TickResult bench_tick(const Content& content, const Setup& setup, int enemies, Execution execution, Tick timed);

Value report(const TickResult& result);

} // namespace totality
