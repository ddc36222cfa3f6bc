/// Plays a sweep's runs side by side, each on one thread.
#pragma once

#include "lab/sweep/journal.h"
#include "lab/sweep/stopwatch.h"

namespace totality {

Manifest manifest_of(const Sweep& sweep, Shard shard);

struct Staff {
    int threads = 0; ///< 0 for one a core. With 1, runs are played on the caller's
    Simd simd = Simd::best;
    std::function<void(int done, int total, float seconds_left)> progress; ///< after each run, one call at a time
    std::function<Onlooker(const Arm&)> onlooker_for;
    std::stop_token stop;
};

/// Plays what the journal lacks.
void play_sweep(const Sweep& sweep, Journal& journal, const Staff& staff);

} // namespace totality
