#include "lab/sweep/findings.h"
#include "lab/sweep/card_analysis.h"
#include "lab/sweep/compare.h"

#include <fmt/format.h>

#include <numeric>

namespace totality {
namespace {

/// With fewer defeats than this, their times and causes are not reported.
constexpr int min_defeats_for_finding = 10;
constexpr std::size_t max_listed_deltas = 8;

void add_stage_findings(const StageAggregate& stage, const Aggregate& aggregate, std::vector<std::string>& found) {
    const std::string name = aggregate.name_of("stages/" + stage.id);
    const std::vector<int> minutes = defeats_by_minute(stage.runs);
    const int defeats = std::accumulate(minutes.begin(), minutes.end(), 0);
    if (const auto worst = std::max_element(minutes.begin(), minutes.end() - 1); defeats >= min_defeats_for_finding) {
        const auto killer = std::ranges::max_element(stage.killers, {}, [](const auto& entry) { return entry.second; });
        found.push_back(
            fmt::format("{}: the commonest cause of defeat is {}, in {} of {}; {} came while a boss was alive.", name,
                        killer->first.empty() ? "losing the goal" : aggregate.name_of(killer->first), killer->second,
                        defeats, minutes.back()));
        if (worst != minutes.end() - 1 && 4 * *worst > defeats)
            found.push_back(fmt::format("{0} has a spike: {1} of {2} defeats come between {3}:00 and {4}:00.", name,
                                        *worst, defeats, worst - minutes.begin(), worst - minutes.begin() + 1));
    }
    std::vector<std::string> off;
    for (const PacingMeasure& measure : pacing_measures)
        if (const std::optional<float> median = median_of(stage.runs, measure.member);
            median && misses_target(*median, stage.targets.*measure.target))
            off.push_back(fmt::format("{} is {:.3g}{}, not {}", measure.label, *median, measure.unit,
                                      target_text((stage.targets.*measure.target).value_or(PacingRange{}))));
    if (!off.empty()) found.push_back(fmt::format("{} misses its pacing targets. {}.", name, fmt::join(off, ". ")));
    for (const std::string& finding : card_findings(analyse_cards(stage, aggregate), aggregate))
        found.push_back(fmt::format("{}: {}", name, finding));
    if (const auto cut = std::ranges::count(stage.runs, Outcome::running, &RunSample::outcome); cut > 0)
        found.push_back(fmt::format("{}: the time limit stopped {} of its runs. They count as not won.", name, cut));
}

} // namespace

std::string coverage_of(const Aggregate& aggregate) {
    const Manifest& manifest = aggregate.manifest;
    if (aggregate.runs() == manifest.total()) return {};
    std::string text = fmt::format("This is a part of the sweep, which has {} runs: ", manifest.total());
    if (manifest.shard.count > 1)
        text += fmt::format("shard {}/{}, {}", manifest.shard.index, manifest.shard.count,
                            aggregate.runs() < aggregate.runs_expected() ? "unfinished, " : "");
    else
        text += "it is unfinished, ";
    text += fmt::format("with {} of them.", aggregate.runs());
    std::vector<std::size_t> empty;
    for (std::size_t arm = 0; arm < aggregate.arms.size(); ++arm)
        if (aggregate.arms[arm].empty()) empty.push_back(arm);
    if (aggregate.runs() > 0 && !empty.empty())
        text += fmt::format(" It has no runs for: {}.", aggregate.list_of(empty));
    return text;
}

std::vector<std::string> findings_in(const Aggregate& aggregate) {
    std::vector<std::string> found;
    if (std::string coverage = coverage_of(aggregate); !coverage.empty()) found.push_back(std::move(coverage));
    if (aggregate.runs() == 0) return found;
    const Estimate overall = win_rate(aggregate);
    found.push_back(fmt::format("The bots won {:.0f}% of {} run{}; the true rate is likely between {:.0f} and {:.0f}%.",
                                100 * overall.value, aggregate.runs(), aggregate.runs() == 1 ? "" : "s",
                                100 * overall.low, 100 * overall.high));
    std::vector<MetricDelta> deltas = compare_within(aggregate).deltas;
    std::size_t identical = 0;
    for (const MetricDelta& delta : deltas)
        if (delta.is_identical && ++identical <= max_listed_deltas)
            found.push_back(fmt::format("{}: no effect on these runs. {}", delta.label, delta.identical_text()));
    if (identical > max_listed_deltas)
        found.push_back(fmt::format("{} more had no effect on these runs.", identical - max_listed_deltas));
    std::erase_if(deltas, [](const MetricDelta& delta) { return delta.is_identical; });
    const std::size_t noisy = std::erase_if(deltas, [](const MetricDelta& delta) { return !delta.is_significant; });
    std::ranges::stable_sort(deltas, {}, [](const MetricDelta& delta) { return delta.change.p; });
    for (const MetricDelta& delta : std::span{deltas}.first(std::min(deltas.size(), max_listed_deltas)))
        found.push_back(fmt::format("{}: {}.", delta.label, delta.text()));
    if (deltas.size() > max_listed_deltas)
        found.push_back(fmt::format("{} more differences in win rate are statistically significant.",
                                    deltas.size() - max_listed_deltas));
    if (noisy > 0)
        found.push_back(
            fmt::format("{} of {} differences in win rate are within noise; more runs would detect smaller ones.",
                        noisy, noisy + deltas.size()));
    for (const StageAggregate& stage : aggregate.stages) add_stage_findings(stage, aggregate, found);
    return found;
}

std::vector<OutlierRun> outlier_runs(const StageAggregate& stage) {
    std::vector<OutlierRun> outliers;
    const auto add_extreme = [&](const char* reason, float sign, auto value_of) {
        const RunSample* chosen = nullptr;
        float extreme = 0;
        for (const RunSample& run : stage.runs) {
            const std::optional<float> one = value_of(run);
            if (!one || (chosen != nullptr && sign * *one <= extreme)) continue;
            chosen = &run;
            extreme = sign * *one;
        }
        if (chosen != nullptr) outliers.push_back({chosen->run, fmt::format("{}: {:.0f} s", reason, sign * extreme)});
    };
    const auto ending = [](Outcome outcome) {
        return [outcome](const RunSample& run) {
            return run.outcome == outcome ? std::optional{run.seconds} : std::nullopt;
        };
    };
    add_extreme("The earliest defeat", -1, ending(Outcome::defeat));
    add_extreme("The quickest victory", -1, ending(Outcome::victory));
    add_extreme("The longest fight with a boss", 1, [](const RunSample& run) { return run.pacing.boss_fight; });
    add_extreme("The longest wait for a level", 1, [](const RunSample& run) { return run.pacing.longest_level_gap; });
    add_extreme("Stopped by the time limit", 1, ending(Outcome::running));
    return outliers;
}

} // namespace totality
