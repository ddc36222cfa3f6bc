/// Runs sweeps of the saved and the unsaved content on the same seeds in a background thread, and compares them.
#pragma once

#include "lab/sweep/compare.h"
#include "workshop/workbench.h"
#include <mutex>
#include <thread>

namespace totality {

class Experiment {
public:
    struct Status {
        int done = 0;
        int total = 0;
        float seconds_left = 0;
        bool is_over = false;
        Comparison comparison;
        std::string trouble;
    };

    /// Writes the two sweeps to `saved` and `edited` under `folder`, replacing any that are there.
    Experiment(const Workbench& bench, Design design, std::filesystem::path folder);
    Experiment(const Experiment&) = delete;
    Experiment& operator=(const Experiment&) = delete;

    Status status() const;

private:
    void conduct(const std::vector<Layer>& edited, const Design& design, const std::filesystem::path& folder,
                 const std::stop_token& stop);

    mutable std::mutex lock_;
    Status status_;
    std::jthread worker_; ///< declared last, so that it is joined before the members it uses are destroyed
};

} // namespace totality
