#include "workshop/experiment.h"
#include "lab/sweep/report.h"
#include "lab/sweep/sweep.h"
#include "platform/files.h"

namespace totality {

Experiment::Experiment(const Workbench& bench, Design design, std::filesystem::path folder)
    : status_{.total = 2 * design.runs}, worker_([this, edited = bench.draft().layers(), asked = std::move(design),
                                                  home = std::move(folder)](const std::stop_token& stop) {
          std::string trouble;
          try {
              conduct(edited, asked, home, stop);
          } catch (const std::exception& problem) {
              trouble = problem.what();
          }
          const std::scoped_lock guard{lock_};
          status_.trouble = trouble;
          status_.is_over = true;
      }) {}

Experiment::Status Experiment::status() const {
    const std::scoped_lock guard{lock_};
    return status_;
}

void Experiment::conduct(const std::vector<Layer>& edited, const Design& design, const std::filesystem::path& folder,
                         const std::stop_token& stop) {
    make_folder(folder, Readers::owner);
    std::vector<std::filesystem::path> folders(edited.size());
    std::ranges::transform(edited, folders.begin(), &Layer::folder);
    const auto plan = [&](const LayerSource& source) {
        Diagnostics diagnostics;
        std::optional<Sweep> sweep = plan_sweep(design, source, diagnostics);
        if (!sweep) throw Declined{diagnostics.lines().front()};
        return std::move(*sweep);
    };
    const Sweep as_saved =
        plan([&](const auto&, Diagnostics& diagnostics) { return read_layers(folders, diagnostics); });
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
        play_sweep(sweep, journal, {.progress = progress, .stop = stop});
        Digest digest{journal};
        write_tables(journal, digest);
        write_report(digest, journal.folder());
        return digest;
    };
    const Digest before = play(as_saved, saved_journal, 0);
    const Digest after = play(as_edited, edited_journal, design.runs);
    if (stop.stop_requested()) return;
    const std::scoped_lock guard{lock_};
    status_.comparison = compare(before, after);
}

} // namespace totality
