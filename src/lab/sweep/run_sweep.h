/// Plays a sweep's runs in parallel, each on a single thread.
#pragma once

#include "lab/sweep/journal.h"
#include "lab/sweep/run_metrics.h"

namespace totality {

Manifest manifest_of(const Sweep& sweep, Shard shard);

struct SweepOptions {
    int threads = 0; ///< 0 means one per core. With 1, runs use the calling thread
    Simd simd = Simd::best;
    std::function<void(int done, int total, float seconds_left)> progress; ///< after each run; never concurrent
    std::function<FrameCallback(const Arm&)> frame_callback_for;
    std::stop_token stop;
};

/// Plays the runs that are missing from the journal.
void run_sweep(const Sweep& sweep, Journal& journal, const SweepOptions& options);

} // namespace totality
