/// Plays a sweep's runs in parallel, each on a single thread.
#pragma once

#include "lab/sweep/journal.h"
#include "lab/sweep/run_metrics.h"
#include "platform/jobs.h"

#include <atomic>
#include <mutex>

namespace totality {

Manifest manifest_of(const Sweep& sweep, Shard shard);

struct SweepOptions {
    int threads = 0; ///< 0 means one per core. With 1, or where jobs run inline, runs use the calling thread
    Simd simd = Simd::best;
    std::function<void(int done, int total, float seconds_left)> progress; ///< after each run; never concurrent
    std::function<FrameCallback(const Arm&)> frame_callback_for;
};

/// Plays the runs that are missing from a journal, as a resumable job. The caller of `step` is one worker, and each
/// other worker has a thread. Destroying it early loses only the runs in progress.
class SweepRunner {
public:
    /// The sweep and the journal must outlive this.
    SweepRunner(const Sweep& sweep, Journal& journal, SweepOptions options);
    ~SweepRunner();

    /// Plays one tick. When no run is left to begin, it waits for the other workers, and throws whatever one threw.
    JobStatus step();

private:
    struct ActiveRun;

    /// Begins, steps or records the run of one worker.
    JobStatus step_worker(std::unique_ptr<ActiveRun>& active);
    void record(const RunResult& result);

    const Sweep& sweep_;
    Journal& journal_;
    SweepOptions options_;
    std::vector<int> wanted_; ///< run numbers
    int already_done_;
    std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
    std::atomic<std::size_t> next_ = 0; ///< an index into `wanted_`
    std::mutex journal_mutex_;
    std::vector<std::unique_ptr<ActiveRun>> active_runs_; ///< by worker, the caller's first
    std::vector<JobQueue> other_workers_;
};

/// Runs a `SweepRunner` to its end.
void run_sweep(const Sweep& sweep, Journal& journal, const SweepOptions& options);

} // namespace totality
