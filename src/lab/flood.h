/// The benchmark of a whole tick: the real stage, a bot and a late build, with the population held.
/// docs/performance.md gives the method.
#pragma once

#include "runner/snapshot.h"
#include <memory>

namespace totality {

/// The stage at the moment that the rules name, with so many enemies, once they have closed in. The stage's map and its
/// spawning grow with their number, and nothing else of it changes. Throws Unsound if it is no Eclipse with a phase
/// then.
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
    SystemTimes systems{}; ///< means
    std::string state_hash;
};

TickResult bench_tick(const Content& content, const Setup& setup, int enemies, Execution execution, Tick timed);

Value report(const TickResult& result);

} // namespace totality
