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
    const auto sweep_of = [&](const char* name, const LayerSource& source, int earlier) {
        Diagnostics diagnostics;
        const std::optional<Sweep> sweep = plan_sweep(design, source, diagnostics);
        if (!sweep) throw Declined{diagnostics.lines().front()};
        Journal journal{folder / name, manifest_of(*sweep, {}), true};
        const auto began = std::chrono::steady_clock::now();
        const auto progress = [&](int done, int, float) {
            const std::scoped_lock guard{lock_};
            status_.done = earlier + done;
            status_.seconds_left = std::chrono::duration<float>(std::chrono::steady_clock::now() - began).count() *
                                   static_cast<float>(status_.total - status_.done) / static_cast<float>(done);
        };
        play_sweep(*sweep, journal, {.progress = progress, .stop = stop});
        Digest digest{journal};
        write_tables(journal, digest);
        write_report(digest, journal.folder());
        return digest;
    };
    const Digest before = sweep_of(
        "saved", [&](const auto&, Diagnostics& diagnostics) { return read_layers(folders, diagnostics); }, 0);
    if (stop.stop_requested()) return;
    const Digest after = sweep_of(
        "edited", [&](const auto&, Diagnostics&) { return edited; }, design.runs);
    const std::scoped_lock guard{lock_};
    status_.comparison = compare(before, after);
}

} // namespace totality
