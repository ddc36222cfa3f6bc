#include "workshop/background_sweep.h"

#include "lab/sweep/report.h"
#include "platform/files.h"

namespace totality {
namespace {

/// Copies the last comparison to `previous`, if it was finished, so that starting another by mistake loses nothing.
void keep_finished_pair(const std::filesystem::path& folder) {
    constexpr std::array sides{"saved", "edited"};
    try {
        for (const char* side : sides)
            if (!Journal{folder / side}.missing().empty()) return;
    } catch (const FileError&) {
        return; // there is no earlier sweep to keep
    }
    make_folder(folder / "previous", Permissions::owner_only);
    for (const char* side : sides) {
        std::filesystem::remove_all(folder / "previous" / side); // MinGW's `copy` cannot overwrite
        std::filesystem::copy(folder / side, folder / "previous" / side, std::filesystem::copy_options::recursive);
    }
}

} // namespace

BackgroundSweep::BackgroundSweep(const ContentDocument& document, SweepSpec spec, std::filesystem::path folder)
    : spec_(std::move(spec)), folder_(std::move(folder)), edited_packs_(document.edits().packs()),
      status_{.total = 2 * spec_.runs} {
    post_phase([this] {
        std::vector<std::filesystem::path> folders(edited_packs_.size());
        std::ranges::transform(edited_packs_, folders.begin(), &ContentPack::folder);
        return plan(saved_,
                    [&](const auto&, Diagnostics& diagnostics) { return read_content_packs(folders, diagnostics); });
    });
    post_phase([this] { return plan(edited_, [&](const auto&, Diagnostics&) { return edited_packs_; }); });
    post_phase([this] { return open_journals(); });
    post_phase([this] { return play(saved_, 0); });
    post_phase([this] { return write_reports(saved_); });
    post_phase([this] { return play(edited_, spec_.runs); });
    post_phase([this] { return write_reports(edited_); });
    post_phase([this] {
        if (is_stopping_) return JobStatus::done;
        Comparison comparison = compare(*saved_.results, *edited_.results);
        const std::scoped_lock lock{status_mutex_};
        status_.comparison = std::move(comparison);
        return JobStatus::done;
    });
    jobs_.post([this] { conclude(); });
}

BackgroundSweep::~BackgroundSweep() {
    stop();
}

BackgroundSweep::Status BackgroundSweep::status() const {
    const std::scoped_lock lock{status_mutex_};
    return status_;
}

void BackgroundSweep::post_phase(JobStep step) {
    jobs_.post_steps([this, phase = std::move(step)] {
        try {
            return error_.empty() ? phase() : JobStatus::done;
        } catch (const std::exception& exception) {
            error_ = exception.what();
            return JobStatus::done;
        }
    });
}

JobStatus BackgroundSweep::plan(Side& side, const PackSource& source) {
    Diagnostics diagnostics;
    side.sweep = plan_sweep(spec_, source, diagnostics);
    if (!side.sweep) throw EditError{diagnostics.lines().front()};
    return JobStatus::done;
}

/// Locks and resets both journals before either is played, so that neither a stop nor another workshop can leave
/// results from two different comparisons.
JobStatus BackgroundSweep::open_journals() {
    make_folder(folder_, Permissions::owner_only);
    keep_finished_pair(folder_);
    saved_.journal.emplace(folder_ / "saved", manifest_of(*saved_.sweep, {}), true);
    edited_.journal.emplace(folder_ / "edited", manifest_of(*edited_.sweep, {}), true);
    return JobStatus::done;
}

JobStatus BackgroundSweep::play(Side& side, int runs_before) {
    if (!side.runner && !is_stopping_) {
        const auto progress = [this, runs_before, began = std::chrono::steady_clock::now()](int done, int, float) {
            const std::scoped_lock lock{status_mutex_};
            status_.done = runs_before + done;
            status_.seconds_left = std::chrono::duration<float>(std::chrono::steady_clock::now() - began).count() *
                                   static_cast<float>(status_.total - status_.done) / static_cast<float>(done);
        };
        side.runner.emplace(*side.sweep, *side.journal, SweepOptions{.progress = progress});
    }
    if (!is_stopping_ && side.runner->step() == JobStatus::unfinished) return JobStatus::unfinished;
    side.runner.reset();
    return JobStatus::done;
}

JobStatus BackgroundSweep::write_reports(Side& side) {
    const Aggregate& results = side.results.emplace(*side.journal);
    write_csv_tables(*side.journal, results);
    write_html_report(results, side.journal->folder());
    return JobStatus::done;
}

/// Releases the journals' locks first, so that another sweep can start as soon as this one is seen to be done.
void BackgroundSweep::conclude() {
    for (Side* side : {&saved_, &edited_}) {
        side->results.reset();
        side->runner.reset();
        side->journal.reset();
        side->sweep.reset();
    }
    const std::scoped_lock lock{status_mutex_};
    status_.error = error_;
    status_.is_done = true;
}

} // namespace totality
