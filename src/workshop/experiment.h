/// Sweeps the unsaved content against the saved, on the same seeds, while the workshop goes on.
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

    /// The two sweeps replace any in `saved` and `edited` under the folder.
    Experiment(const Workbench& bench, Design design, std::filesystem::path folder);
    Experiment(const Experiment&) = delete;
    Experiment& operator=(const Experiment&) = delete;

    Status status() const;

private:
    void conduct(const std::vector<Layer>& edited, const Design& design, const std::filesystem::path& folder,
                 const std::stop_token& stop);

    mutable std::mutex lock_;
    Status status_;
    std::jthread worker_; ///< last, so that it stops before what it uses is gone
};

} // namespace totality
