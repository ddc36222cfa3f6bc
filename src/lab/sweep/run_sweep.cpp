#include "lab/sweep/run_sweep.h"
#include "content/loading/load_content.h"
#include "content/rules/meta_progress.h"
#include <atomic>
#include <chrono>
#include <fmt/format.h>
#include <future>
#include <mutex>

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
    std::map<std::string, std::string> names;
    for (const Arm& arm : sweep.arms) {
        const Content& content = *arm.base_content;
        const auto [hash, is_new] = hashes.try_emplace(&content);
        if (is_new) {
            hash->second = hash_of_content(content).text();
            each_grantable(content, [&](GrantableId grantable) {
                names.emplace(id_path_of(content, grantable), label_of(content, grantable).name);
            });
            for (std::size_t i = 0; i < content.enemies.size(); ++i)
                names.emplace("enemies/" + content.enemies.ids[i], content.enemies.defs[i].name);
            for (std::size_t i = 0; i < content.stages.size(); ++i)
                names.emplace("stages/" + content.stages.ids[i], content.stages.defs[i].name);
        }
        if (arm.flags.size() > max_text_length)
            throw BadCommand{fmt::format("one combination's flags come to more than {} bytes", max_text_length)};
        manifest.arms.push_back({arm.values, arm.flags, hash->second});
    }
    for (const auto& [id, name] : names) manifest.names.push_back({id, name});
    return manifest;
}

void run_sweep(const Sweep& sweep, Journal& journal, const SweepOptions& options) {
    const Manifest& manifest = journal.manifest();
    const std::vector<int> wanted = journal.missing();
    const int already_done = journal.size();
    const auto began = std::chrono::steady_clock::now();
    std::atomic<std::size_t> next = 0;
    std::mutex lock;
    const auto play = [&](int number) {
        const Arm arm = arm_for_seed(sweep.arms[manifest.arm_of(number)], manifest.seed_of(number), sweep.spec.planned);
        Run run{*arm.content, arm.config, {1, options.simd}};
        std::optional<RunResult> result =
            measure_run(run, arm, ticks(sweep.spec.until),
                        options.frame_callback_for ? options.frame_callback_for(arm) : nullptr, options.stop);
        if (!result) return;
        result->run = number;
        const std::scoped_lock guard{lock};
        journal.add(*result);
        const int total = already_done + static_cast<int>(wanted.size());
        const float seconds = std::chrono::duration<float>(std::chrono::steady_clock::now() - began).count();
        if (options.progress)
            options.progress(journal.size(), total,
                             seconds * static_cast<float>(total - journal.size()) /
                                 static_cast<float>(journal.size() - already_done));
    };
    const auto work = [&] {
        try {
            for (std::size_t i = next++; i < wanted.size() && !options.stop.stop_requested(); i = next++)
                play(wanted[i]);
        } catch (...) {
            next = wanted.size();
            throw;
        }
    };
    std::vector<std::future<void>> others;
    for (int i = Workers{{options.threads}}.threads(); i > 1; --i)
        others.push_back(std::async(std::launch::async, work));
    work();
    for (std::future<void>& other : others) other.get();
}

} // namespace totality
