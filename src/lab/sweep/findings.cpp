#include "lab/sweep/findings.h"
#include "lab/sweep/compare.h"
#include <fmt/format.h>
#include <numeric>

namespace totality {
namespace {

/// With fewer defeats than this, their times and causes are not reported.
constexpr int enough_defeats = 10;
constexpr std::size_t most_contrasts = 8;

void find_in_stage(const StageDigest& stage, const Digest& digest, std::vector<std::string>& found) {
    const std::string name = digest.name_of("stages/" + stage.id);
    const std::vector<int> minutes = defeats_by_minute(stage.runs);
    const int defeats = std::accumulate(minutes.begin(), minutes.end(), 0);
    if (const auto worst = std::max_element(minutes.begin(), minutes.end() - 1); defeats >= enough_defeats) {
        const auto killer = std::ranges::max_element(stage.killers, {}, [](const auto& entry) { return entry.second; });
        found.push_back(
            fmt::format("{}: the commonest cause of defeat is {}, in {} of {}; {} came while a boss was alive.", name,
                        killer->first.empty() ? "losing the goal" : digest.name_of(killer->first), killer->second,
                        defeats, minutes.back()));
        if (worst != minutes.end() - 1 && 4 * *worst > defeats)
            found.push_back(fmt::format("{0} has a spike: {1} of {2} defeats come between {3}:00 and {4}:00.", name,
                                        *worst, defeats, worst - minutes.begin(), worst - minutes.begin() + 1));
    }
    std::vector<std::string> off;
    for (const Pace& pace : paces)
        if (const std::optional<float> median = median_of(stage.runs, pace.figure);
            median && (*median < pace.least || *median > pace.most))
            off.push_back(
                fmt::format("{} is {:.3g}{}, not {} to {}", pace.words, *median, pace.unit, pace.least, pace.most));
    if (!off.empty()) found.push_back(fmt::format("{} is off the usual pace. {}.", name, fmt::join(off, ". ")));
    if (const auto cut = std::ranges::count(stage.runs, Outcome::running, &RunBrief::outcome); cut > 0)
        found.push_back(fmt::format("{}: the time limit stopped {} of its runs. They count as not won.", name, cut));
}

} // namespace

std::string coverage_of(const Digest& digest) {
    const Manifest& manifest = digest.manifest;
    if (digest.runs() == manifest.total()) return {};
    std::string text = fmt::format("This is a part of the sweep, which has {} runs: ", manifest.total());
    if (manifest.shard.count > 1)
        text += fmt::format("shard {}/{}, {}", manifest.shard.index, manifest.shard.count,
                            digest.runs() < digest.runs_wanted() ? "unfinished, " : "");
    else
        text += "it is unfinished, ";
    text += fmt::format("with {} of them.", digest.runs());
    std::vector<std::size_t> empty;
    for (std::size_t arm = 0; arm < digest.arms.size(); ++arm)
        if (digest.arms[arm].empty()) empty.push_back(arm);
    if (digest.runs() > 0 && !empty.empty()) text += fmt::format(" It has no runs for: {}.", digest.list_of(empty));
    return text;
}

std::vector<std::string> findings_in(const Digest& digest) {
    std::vector<std::string> found;
    if (std::string coverage = coverage_of(digest); !coverage.empty()) found.push_back(std::move(coverage));
    if (digest.runs() == 0) return found;
    const Estimate overall = win_rate(digest);
    found.push_back(fmt::format("The bots won {:.0f}% of {} run{}; the true rate is likely between {:.0f} and {:.0f}%.",
                                100 * overall.value, digest.runs(), digest.runs() == 1 ? "" : "s", 100 * overall.low,
                                100 * overall.high));
    std::vector<Contrast> contrasts = compare_within(digest).contrasts;
    std::size_t identical = 0;
    for (const Contrast& contrast : contrasts)
        if (contrast.is_identical && ++identical <= most_contrasts)
            found.push_back(fmt::format("{}: no effect on these runs. {}", contrast.label, contrast.identical_text()));
    if (identical > most_contrasts)
        found.push_back(fmt::format("{} more had no effect on these runs.", identical - most_contrasts));
    std::erase_if(contrasts, [](const Contrast& contrast) { return contrast.is_identical; });
    const std::size_t noisy = std::erase_if(contrasts, [](const Contrast& contrast) { return !contrast.is_real; });
    std::ranges::stable_sort(contrasts, {}, [](const Contrast& contrast) { return contrast.change.p; });
    for (const Contrast& contrast : std::span{contrasts}.first(std::min(contrasts.size(), most_contrasts)))
        found.push_back(fmt::format("{}: {}.", contrast.label, contrast.text()));
    if (contrasts.size() > most_contrasts)
        found.push_back(
            fmt::format("{} more differences in win rate are beyond noise.", contrasts.size() - most_contrasts));
    if (noisy > 0)
        found.push_back(
            fmt::format("{} of {} differences in win rate are within noise; more runs would detect smaller ones.",
                        noisy, noisy + contrasts.size()));
    for (const StageDigest& stage : digest.stages) find_in_stage(stage, digest, found);
    return found;
}

std::vector<OddRun> odd_runs(const StageDigest& stage) {
    std::vector<OddRun> odd;
    const auto add_extreme = [&](const char* why, float sign, auto figure) {
        const RunBrief* chosen = nullptr;
        float most = 0;
        for (const RunBrief& run : stage.runs) {
            const std::optional<float> one = figure(run);
            if (!one || (chosen != nullptr && sign * *one <= most)) continue;
            chosen = &run;
            most = sign * *one;
        }
        if (chosen != nullptr) odd.push_back({chosen->run, fmt::format("{}: {:.0f} s", why, sign * most)});
    };
    const auto ending = [](Outcome outcome) {
        return [outcome](const RunBrief& run) {
            return run.outcome == outcome ? std::optional{run.seconds} : std::nullopt;
        };
    };
    add_extreme("The earliest defeat", -1, ending(Outcome::defeat));
    add_extreme("The quickest victory", -1, ending(Outcome::victory));
    add_extreme("The longest fight with a boss", 1, [](const RunBrief& run) { return run.pacing.boss_fight; });
    add_extreme("The longest wait for a level", 1, [](const RunBrief& run) { return run.pacing.longest_level_gap; });
    add_extreme("Stopped by the time limit", 1, ending(Outcome::running));
    return odd;
}

} // namespace totality
