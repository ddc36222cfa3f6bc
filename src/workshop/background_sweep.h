/// Runs sweeps of the saved and the unsaved content on the same seeds as a background job, and compares them.
#pragma once

#include "lab/sweep/compare.h"
#include "lab/sweep/run_sweep.h"
#include "workshop/document.h"

namespace totality {

class BackgroundSweep {
public:
    struct Status {
        int done = 0;
        int total = 0;
        float seconds_left = 0;
        bool is_done = false;
        Comparison comparison; ///< empty if the sweep failed or was stopped
        std::string error;
    };

    /// Writes the two sweeps to `saved` and `edited` under `folder`, after copying a finished pair to `previous`.
    BackgroundSweep(const ContentDocument& document, SweepSpec spec, std::filesystem::path folder);
    BackgroundSweep(const BackgroundSweep&) = delete;
    BackgroundSweep& operator=(const BackgroundSweep&) = delete;
    ~BackgroundSweep();

    Status status() const;
    /// Does not wait. The job plays no more, writes reports of the runs that it has finished, and ends.
    void stop() { is_stopping_ = true; }

private:
    /// One of the two sweeps that are compared.
    struct Side {
        std::optional<Sweep> sweep;
        std::optional<Journal> journal;
        std::optional<SweepRunner> runner;
        std::optional<Aggregate> results;
    };

    /// Posts one phase of the work, which is skipped if an earlier one has failed.
    void post_phase(JobStep step);
    JobStatus plan(Side& side, const PackSource& source);
    JobStatus open_journals();
    JobStatus play(Side& side, int runs_before);
    static JobStatus write_reports(Side& side);
    void conclude();

    // Only the jobs use these.
    SweepSpec spec_;
    std::filesystem::path folder_;
    std::vector<ContentPack> edited_packs_;
    std::string error_;

    std::atomic<bool> is_stopping_ = false;
    mutable std::mutex status_mutex_;
    Status status_;

    Side saved_, edited_; ///< their runners report to `status_`, so they are declared after it
    JobQueue jobs_;
};

} // namespace totality
