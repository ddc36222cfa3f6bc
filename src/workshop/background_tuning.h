/// Tunes the edited content as a background job.
#pragma once

#include "lab/tune/tuner.h"

namespace totality {

class BackgroundTuning {
public:
    struct Status {
        int done = 0;
        int total = 0;
        float seconds_left = 0;
        bool is_done = false;
        std::optional<TuneResult> result; ///< empty if it failed or was stopped
        std::string error;
    };

    /// Replaces any tuning in `folder`.
    BackgroundTuning(std::vector<ContentPack> packs, TuneSpec spec, const std::filesystem::path& folder);
    BackgroundTuning(const BackgroundTuning&) = delete;
    BackgroundTuning& operator=(const BackgroundTuning&) = delete;
    ~BackgroundTuning() { stop(); }

    Status status() const;
    /// Does not wait.
    void stop() { is_stopping_ = true; }

private:
    JobStatus step();

    std::atomic<bool> is_stopping_ = false;
    mutable std::mutex status_mutex_;
    Status status_;
    std::unique_ptr<Tuner> tuner_; ///< only the job uses it, and it reports to `status_`
    JobQueue jobs_;
};

} // namespace totality
