#include "lab/sweep/run_sweep.h"
#include "content/loading/load_content.h"
#include "content/rules/inventory.h"
#include "content/rules/meta_progress.h"

#include <fmt/format.h>

namespace totality {

Manifest manifest_of(const Sweep& sweep, Shard shard) {
    const SweepSpec& spec = sweep.spec;
    Manifest manifest{.simulation_version = simulation_version,
                      .seed = spec.seed,
                      .runs = spec.runs,
                      .shard = shard,
                      .conditions = format_conditions(conditions_of(spec)),
                      .axes = sweep.axes};
    if (spec.runs > max_sweep_runs / std::ssize(sweep.arms))
        throw BadCommand{fmt::format("a sweep may have at most {} runs in all", max_sweep_runs)};
    std::map<const Content*, std::string> hashes;
    std::map<std::string, IdAndName> names;
    const auto add_name = [&](const IdAndName& name) { names.emplace(name.id, name); };
    for (const Arm& arm : sweep.arms) {
        const Content& content = *arm.base_content;
        if (std::ranges::count(manifest.pacing, arm.on(Axis::stage), &StagePacing::stage) == 0)
            manifest.pacing.push_back({arm.on(Axis::stage), content.stages[arm.config.stage].pacing});
        const auto [hash, is_new] = hashes.try_emplace(&content);
        if (is_new) {
            hash->second = hash_of_content(content).text();
            each_grantable(content, [&](GrantableId grantable) {
                const Id<RarityDef> rarity = rarity_of(content, grantable);
                if (is_obtainable_kind(grantable) || content.index.has_formulas)
                    add_name({id_path_of(content, grantable), std::string{label_of(content, grantable).name},
                              rarity ? content.rarities[rarity].name : ""});
            });
            for (std::size_t i = 0; i < content.enemies.size(); ++i)
                add_name({"enemies/" + content.enemies.ids[i], content.enemies.defs[i].name});
            for (std::size_t i = 0; i < content.stages.size(); ++i)
                add_name({"stages/" + content.stages.ids[i], content.stages.defs[i].name});
        }
        if (arm.flags.size() > max_text_length)
            throw BadCommand{fmt::format("one combination's flags come to more than {} bytes", max_text_length)};
        manifest.arms.push_back({arm.values, arm.flags, hash->second});
    }
    for (const auto& [id, name] : names) manifest.names.push_back(name);
    return manifest;
}

struct SweepRunner::ActiveRun {
    ActiveRun(const Sweep& sweep, const Manifest& manifest, int run_number, const SweepOptions& options)
        : number(run_number),
          arm(arm_for_seed(sweep.arms[manifest.arm_of(number)], manifest.seed_of(number), sweep.spec.planned)),
          run(*arm.content, arm.config, {1, options.simd}),
          measurer(run, arm, ticks(sweep.spec.until),
                   options.frame_callback_for ? options.frame_callback_for(arm) : nullptr) {}

    int number;
    Arm arm;
    Run run;
    RunMeasurer measurer;
};

SweepRunner::SweepRunner(const Sweep& sweep, Journal& journal, SweepOptions options)
    : sweep_(sweep), journal_(journal), options_(std::move(options)), wanted_(journal.missing()),
      already_done_(journal.size()),
      active_runs_(default_job_mode() == JobMode::threaded ? thread_count({options_.threads}) : 1) {
    for (std::unique_ptr<ActiveRun>& active : std::span{active_runs_}.subspan(1))
        other_workers_.emplace_back(JobMode::threaded).post_steps([this, &active] { return step_worker(active); });
}

SweepRunner::~SweepRunner() {
    for (JobQueue& worker : other_workers_) worker.cancel();
}

JobStatus SweepRunner::step() {
    if (step_worker(active_runs_.front()) == JobStatus::unfinished) return JobStatus::unfinished;
    for (JobQueue& worker : other_workers_) worker.finish();
    return JobStatus::done;
}

JobStatus SweepRunner::step_worker(std::unique_ptr<ActiveRun>& active) {
    try {
        if (!active) {
            const std::size_t index = next_++;
            if (index >= wanted_.size()) return JobStatus::done;
            active = std::make_unique<ActiveRun>(sweep_, journal_.manifest(), wanted_[index], options_);
        } else if (!active->measurer.is_over()) {
            active->measurer.step();
        } else {
            RunResult result = active->measurer.finish();
            result.run = active->number;
            active.reset();
            record(result);
        }
        return JobStatus::unfinished;
    } catch (...) {
        next_ = wanted_.size(); // so that no worker begins another run
        throw;
    }
}

void SweepRunner::record(const RunResult& result) {
    const std::scoped_lock lock{journal_mutex_};
    journal_.add(result);
    if (!options_.progress) return;
    const int done = journal_.size();
    const int total = already_done_ + static_cast<int>(wanted_.size());
    const float seconds = std::chrono::duration<float>(std::chrono::steady_clock::now() - began_).count();
    options_.progress(done, total,
                      seconds * static_cast<float>(total - done) / static_cast<float>(done - already_done_));
}

void run_sweep(const Sweep& sweep, Journal& journal, const SweepOptions& options) {
    SweepRunner runner{sweep, journal, options};
    while (runner.step() == JobStatus::unfinished) {
    }
}

} // namespace totality
