#include "lab/sweep/sweep.h"
#include "content/career.h"
#include "content/load.h"
#include <atomic>
#include <chrono>
#include <fmt/format.h>
#include <future>
#include <mutex>

namespace totality {

Manifest manifest_of(const Sweep& sweep, Shard shard) {
    const Design& design = sweep.design;
    Manifest manifest{.simulation_version = simulation_version,
                      .seed = design.seed,
                      .runs = design.runs,
                      .shard = shard,
                      .conditions = format_conditions(conditions_of(design)),
                      .axes = sweep.axes};
    if (design.runs > most_runs / std::ssize(sweep.arms))
        throw BadCommand{fmt::format("a sweep may have at most {} runs in all", most_runs)};
    std::map<const Content*, std::string> hashes;
    std::map<std::string, std::string> names;
    for (const Arm& arm : sweep.arms) {
        const Content& content = *arm.edition;
        const auto [hash, is_new] = hashes.try_emplace(&content);
        if (is_new) {
            hash->second = hash_of_content(content).text();
            each_gift(content, [&](Gift gift) { names.emplace(path_of(content, gift), label_of(content, gift).name); });
            for (std::size_t i = 0; i < content.enemies.size(); ++i)
                names.emplace("enemies/" + content.enemies.ids[i], content.enemies.defs[i].name);
            for (std::size_t i = 0; i < content.stages.size(); ++i)
                names.emplace("stages/" + content.stages.ids[i], content.stages.defs[i].name);
        }
        if (arm.flags.size() > longest_text)
            throw BadCommand{fmt::format("one combination's flags come to more than {} bytes", longest_text)};
        manifest.arms.push_back({arm.values, arm.flags, hash->second});
    }
    for (const auto& [id, name] : names) manifest.names.push_back({id, name});
    return manifest;
}

void play_sweep(const Sweep& sweep, Journal& journal, const Staff& staff) {
    const Manifest& manifest = journal.manifest();
    const std::vector<int> wanted = journal.missing();
    const int held = journal.size();
    const auto began = std::chrono::steady_clock::now();
    std::atomic<std::size_t> next = 0;
    std::mutex lock;
    const auto play = [&](int number) {
        const Arm arm = seeded(sweep.arms[manifest.arm_of(number)], manifest.seed_of(number), sweep.design.planned);
        Run run{*arm.content, arm.setup, {1, staff.simd}};
        std::optional<RunResult> result = measure_run(
            run, arm, ticks(sweep.design.until), staff.onlooker_for ? staff.onlooker_for(arm) : nullptr, staff.stop);
        if (!result) return;
        result->run = number;
        const std::scoped_lock guard{lock};
        journal.add(*result);
        const int total = held + static_cast<int>(wanted.size());
        const float seconds = std::chrono::duration<float>(std::chrono::steady_clock::now() - began).count();
        if (staff.progress)
            staff.progress(journal.size(), total,
                           seconds * static_cast<float>(total - journal.size()) /
                               static_cast<float>(journal.size() - held));
    };
    const auto work = [&] {
        try {
            for (std::size_t i = next++; i < wanted.size() && !staff.stop.stop_requested(); i = next++) play(wanted[i]);
        } catch (...) {
            next = wanted.size();
            throw;
        }
    };
    std::vector<std::future<void>> others;
    for (int i = Workers{{staff.threads}}.threads(); i > 1; --i) others.push_back(std::async(std::launch::async, work));
    work();
    for (std::future<void>& other : others) other.get();
}

} // namespace totality
