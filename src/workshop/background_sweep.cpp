#include "workshop/background_sweep.h"
#include "lab/sweep/report.h"
#include "lab/sweep/run_sweep.h"
#include "platform/files.h"

namespace totality {

BackgroundSweep::BackgroundSweep(const ContentDocument& document, SweepSpec spec, std::filesystem::path folder)
    : status_{.total = 2 * spec.runs}, worker_([this, edited = document.edits().packs(), own_spec = std::move(spec),
                                                own_folder = std::move(folder)](const std::stop_token& stop) {
          std::string message;
          try {
              run_sweeps(edited, own_spec, own_folder, stop);
          } catch (const std::exception& exception) {
              message = exception.what();
          }
          const std::scoped_lock guard{lock_};
          status_.error = message;
          status_.is_done = true;
      }) {}

BackgroundSweep::Status BackgroundSweep::status() const {
    const std::scoped_lock guard{lock_};
    return status_;
}

void BackgroundSweep::run_sweeps(const std::vector<ContentPack>& edited, const SweepSpec& spec,
                                 const std::filesystem::path& folder, const std::stop_token& stop) {
    make_folder(folder, Permissions::owner_only);
    std::vector<std::filesystem::path> folders(edited.size());
    std::ranges::transform(edited, folders.begin(), &ContentPack::folder);
    const auto plan = [&](const PackSource& source) {
        Diagnostics diagnostics;
        std::optional<Sweep> sweep = plan_sweep(spec, source, diagnostics);
        if (!sweep) throw EditError{diagnostics.lines().front()};
        return std::move(*sweep);
    };
    const Sweep as_saved =
        plan([&](const auto&, Diagnostics& diagnostics) { return read_content_packs(folders, diagnostics); });
    const Sweep as_edited = plan([&](const auto&, Diagnostics&) { return edited; });
    // Lock and reset both journals before playing either, so that neither a stop nor another workshop can leave results
    // from two different comparisons.
    Journal saved_journal{folder / "saved", manifest_of(as_saved, {}), true};
    Journal edited_journal{folder / "edited", manifest_of(as_edited, {}), true};
    const auto play = [&](const Sweep& sweep, Journal& journal, int earlier) {
        const auto began = std::chrono::steady_clock::now();
        const auto progress = [&](int done, int, float) {
            const std::scoped_lock guard{lock_};
            status_.done = earlier + done;
            status_.seconds_left = std::chrono::duration<float>(std::chrono::steady_clock::now() - began).count() *
                                   static_cast<float>(status_.total - status_.done) / static_cast<float>(done);
        };
        run_sweep(sweep, journal, {.progress = progress, .stop = stop});
        Aggregate digest{journal};
        write_csv_tables(journal, digest);
        write_html_report(digest, journal.folder());
        return digest;
    };
    const Aggregate before = play(as_saved, saved_journal, 0);
    const Aggregate after = play(as_edited, edited_journal, spec.runs);
    if (stop.stop_requested()) return;
    const std::scoped_lock guard{lock_};
    status_.comparison = compare(before, after);
}

} // namespace totality
