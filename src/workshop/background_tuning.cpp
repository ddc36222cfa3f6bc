#include "workshop/background_tuning.h"

#include "platform/files.h"

namespace totality {

BackgroundTuning::BackgroundTuning(std::vector<ContentPack> packs, TuneSpec spec, const std::filesystem::path& folder)
    : status_{.total = spec.sweep.runs} {
    make_folder(folder, Permissions::owner_only);
    const auto progress = [this](int done, int total, float seconds_left) {
        const std::scoped_lock lock{status_mutex_};
        status_ = {done, total, seconds_left};
    };
    const PackSource source = [edited = std::move(packs)](const auto&, Diagnostics&) { return edited; };
    tuner_ = std::make_unique<Tuner>(std::move(spec), source, folder, true, SweepOptions{.progress = progress});
    jobs_.post_steps([this] { return step(); });
}

BackgroundTuning::Status BackgroundTuning::status() const {
    const std::scoped_lock lock{status_mutex_};
    return status_;
}

JobStatus BackgroundTuning::step() {
    Status ending{.is_done = true};
    try {
        if (!is_stopping_) {
            if (tuner_->step() == JobStatus::unfinished) return JobStatus::unfinished;
            ending.result = tuner_->result();
        }
    } catch (const std::exception& exception) {
        ending.error = exception.what();
    }
    tuner_.reset();
    const std::scoped_lock lock{status_mutex_};
    status_ = std::move(ending);
    return JobStatus::done;
}

} // namespace totality
