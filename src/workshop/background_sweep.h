/// Runs sweeps of the saved and the unsaved content on the same seeds in a background thread, and compares them.
#pragma once

#include "lab/sweep/compare.h"
#include "workshop/document.h"
#include <mutex>
#include <thread>

namespace totality {

class BackgroundSweep {
public:
    struct Status {
        int done = 0;
        int total = 0;
        float seconds_left = 0;
        bool is_done = false;
        Comparison comparison;
        std::string error;
    };

    /// Writes the two sweeps to `saved` and `edited` under `folder`, replacing any that are there.
    BackgroundSweep(const ContentDocument& document, SweepSpec spec, std::filesystem::path folder);
    BackgroundSweep(const BackgroundSweep&) = delete;
    BackgroundSweep& operator=(const BackgroundSweep&) = delete;

    Status status() const;

private:
    void run_sweeps(const std::vector<ContentPack>& edited, const SweepSpec& spec, const std::filesystem::path& folder,
                    const std::stop_token& stop);

    mutable std::mutex lock_;
    Status status_;
    std::jthread worker_; ///< declared last, so that it is joined before the members it uses are destroyed
};

} // namespace totality
