#include "lab/sweep/compare.h"
#include "lab/sweep/manifest_params.h"

#include <fmt/format.h>

#include <numeric>
#include <set>

namespace totality {
namespace {

constexpr std::array all_metrics{Metric::win_rate, Metric::seconds, Metric::kills, Metric::level, Metric::damage_taken};

using RunPairs = std::vector<std::pair<const RunSample*, const RunSample*>>;

double metric_value(const RunSample& run, Metric metric) {
    return std::array{run.won() ? 1.0F : 0.0F, run.seconds, run.kills, run.level,
                      run.damage_taken}[static_cast<std::size_t>(metric)];
}

void add_metric_deltas(const std::string& label, const RunPairs& pairs, std::span<const Metric> metrics,
                       Comparison& into) {
    const bool is_identical = std::ranges::all_of(pairs, [](const auto& pair) {
        return std::ranges::all_of(all_metrics, [&](Metric metric) {
            return metric_value(*pair.first, metric) == metric_value(*pair.second, metric);
        });
    });
    for (const Metric metric : pairs.empty() ? std::span<const Metric>{} : metrics) {
        MetricDelta delta{label, metric, static_cast<int>(pairs.size())};
        delta.is_identical = is_identical;
        std::vector<double> changes;
        for (const auto& [before, after] : pairs) {
            changes.push_back(metric_value(*after, metric) - metric_value(*before, metric));
            delta.before += metric_value(*before, metric) / delta.pairs;
            delta.after += metric_value(*after, metric) / delta.pairs;
        }
        delta.change = paired_difference(changes);
        into.deltas.push_back(delta);
    }
}

Comparison with_significance(Comparison comparison) {
    std::vector<double> p_values(comparison.deltas.size());
    std::ranges::transform(comparison.deltas, p_values.begin(),
                           [](const MetricDelta& delta) { return delta.change.p; });
    const std::vector<bool> significant = holm_significant(p_values);
    for (std::size_t i = 0; i < p_values.size(); ++i) comparison.deltas[i].is_significant = significant[i];
    return comparison;
}

RunPairs pair_by_seed(const Aggregate& before, std::size_t one, const Aggregate& after, std::size_t other) {
    RunPairs pairs;
    const auto seed_of = [&](const RunSample& run) { return after.manifest.seed_of(run.run); };
    for (const RunSample& run : before.arms[one]) {
        const std::int64_t seed = before.manifest.seed_of(run.run);
        const auto partner = std::ranges::lower_bound(after.arms[other], seed, {}, seed_of);
        if (partner != after.arms[other].end() && seed_of(*partner) == seed) pairs.emplace_back(&run, &*partner);
    }
    return pairs;
}

/// One of the two sweeps, and which of its runs have been paired with a run in the other.
struct ComparedSweep {
    const Aggregate& aggregate;
    std::vector<SweepParams> arms = params_of_arms(aggregate.manifest);
    SweepParams params = params_of_sweep(aggregate.manifest);
    std::set<int> paired;

    /// The index of the axis with this key, if there is one.
    std::optional<std::size_t> axis_of(const std::string& key) const {
        const std::vector<std::string>& axes = aggregate.manifest.axes;
        const std::size_t axis = std::ranges::find(axes, key) - axes.begin();
        return axis < axes.size() ? std::optional{axis} : std::nullopt;
    }

    bool varies(const std::string& key) const {
        return arms.front().contains(key) && params.at(key) != arms.front().at(key);
    }

    std::string param(const std::string& key) const { return params.contains(key) ? params.at(key) : "not set"; }

    std::string progress() const {
        const int wanted = aggregate.runs_expected();
        return aggregate.runs() < wanted ? fmt::format("unfinished, with {} of {} runs", aggregate.runs(), wanted)
                                         : "finished";
    }

    std::string arms_left_out() const {
        std::vector<std::size_t> left;
        for (std::size_t arm = 0; arm < arms.size(); ++arm)
            if (std::ranges::none_of(aggregate.arms[arm],
                                     [&](const RunSample& run) { return paired.contains(run.run); }))
                left.push_back(arm);
        return aggregate.list_of(left);
    }

    std::string runs_left_out() const { return std::to_string(aggregate.runs() - std::ssize(paired)); }
};

/// The run-config flags whose values differ between the two sweeps.
std::vector<std::string> differing_flags(const ComparedSweep& before, const ComparedSweep& after) {
    std::vector<std::string> keys;
    for (const auto& [key, value] : before.arms.front())
        if (kind_of_param(key) == SweepParamKind::config && before.param(key) != after.param(key)) keys.push_back(key);
    return keys;
}

/// The parameters on which two arms must agree to be compared.
std::vector<std::string> keys_to_match(const ComparedSweep& before, const ComparedSweep& after,
                                       std::span<const std::string> across) {
    const std::vector<std::string> differing = differing_flags(before, after);
    for (const std::string& key : across)
        if (std::ranges::count(differing, key) == 0)
            throw BadCommand{
                fmt::format("--across: {} is not a flag in which these sweeps differ{}", quote(key),
                            suggest(key, std::vector<std::string_view>{differing.begin(), differing.end()}))};
    std::vector<std::string> keys;
    for (const auto& [key, value] : before.arms.front())
        if (kind_of_param(key) == SweepParamKind::config && std::ranges::count(across, key) == 0
                ? after.arms.front().contains(key)
                : before.varies(key) && after.varies(key))
            keys.push_back(key);
    return keys;
}

/// A label that says how this pair of arms differs from the other pairs, and how the two differ apart from content.
std::string pair_label(const ComparedSweep& before, std::size_t one, const ComparedSweep& after, std::size_t other) {
    std::vector<std::string> keys = after.aggregate.manifest.axes;
    for (const auto& [key, value] : before.arms[one])
        if (std::ranges::count(keys, key) == 0) keys.push_back(key);
    std::vector<std::string> parts;
    for (const std::string& key : keys) {
        const auto term = [&](const ComparedSweep& sweep, std::size_t arm) {
            const std::optional<std::size_t> axis = sweep.axis_of(key);
            return axis ? sweep.aggregate.axis_label(arm, *axis) : key + " " + sweep.param(key);
        };
        const bool in_after = after.arms[other].contains(key);
        const bool differs =
            in_after && before.arms[one].contains(key) && before.arms[one].at(key) != after.arms[other].at(key);
        if (differs && (before.varies(key) || kind_of_param(key) == SweepParamKind::config))
            parts.push_back(term(before, one) + " against " + term(after, other));
        else if (before.varies(key) || after.varies(key))
            parts.push_back(in_after ? term(after, other) : term(before, one));
    }
    return parts.empty() ? "all runs" : fmt::format("{}", fmt::join(parts, ", "));
}

std::vector<SweepDifference> differences_between(const ComparedSweep& before, const ComparedSweep& after) {
    SweepParams keys = before.params;
    keys.insert(after.params.begin(), after.params.end());
    std::vector<SweepDifference> found;
    for (const auto& [key, value] : keys)
        if (before.param(key) != after.param(key)) found.push_back({key, before.param(key), after.param(key)});
    // These are reported even when both sweeps have the same value.
    const auto add_unless_both = [&](const char* usual, SweepDifference difference) {
        if (difference.before != usual || difference.after != usual) found.push_back(std::move(difference));
    };
    add_unless_both("finished", {"progress", before.progress(), after.progress()});
    if (before.paired.empty()) return found;
    add_unless_both("none", {"combinations_left_out", before.arms_left_out(), after.arms_left_out()});
    add_unless_both("0", {"runs_left_out", before.runs_left_out(), after.runs_left_out()});
    return found;
}

std::string why_incomparable(const ComparedSweep& before, const ComparedSweep& after) {
    std::string text = "nothing can be compared: the two sweeps have no runs with the same settings";
    for (const SweepDifference& difference : differences_between(before, after)) text += "\n  " + difference.text();
    if (const std::vector<std::string> differing = differing_flags(before, after); !differing.empty())
        text += fmt::format(
            "\nPlay both with the same flags. To measure the effect of the flags themselves, give --across {}",
            fmt::join(differing, ","));
    return text;
}

} // namespace

std::string MetricDelta::text() const {
    const auto [mean, low, high] = change.mean;
    if (metric == Metric::win_rate)
        return fmt::format("win rate {:.0f}% to {:.0f}% ({:+.0f} points; between {:+.0f} and {:+.0f})", 100 * before,
                           100 * after, 100 * mean, std::max(100 * low, -100.0), std::min(100 * high, 100.0));
    std::string name{metric == Metric::seconds ? "seconds played" : name_of(metric)};
    std::ranges::replace(name, '_', ' ');
    return fmt::format("{0} {1:.{6}f} to {2:.{6}f} ({3:+.{6}f}; between {4:+.{6}f} and {5:+.{6}f})", name, before,
                       after, mean, low, high, before < 100 ? 1 : 0);
}

std::string MetricDelta::identical_text() const {
    return fmt::format("{} agree in outcome, time, kills, level and damage taken.",
                       pairs == 1 ? "The one pair's runs" : fmt::format("The runs of all {} pairs", pairs));
}

std::string SweepDifference::text() const {
    std::string name = what;
    if (kind_of_param(what) != SweepParamKind::content) std::ranges::replace(name, '_', ' ');
    return fmt::format("{}: {} (before); {} (after)", name, before, after);
}

Comparison compare(const Aggregate& before, const Aggregate& after, std::span<const std::string> across) {
    ComparedSweep earlier{before};
    ComparedSweep later{after};
    const std::vector<std::string> keys = keys_to_match(earlier, later, across);
    Comparison comparison;
    for (std::size_t one = 0; one < before.arms.size(); ++one) {
        for (std::size_t other = 0; other < after.arms.size(); ++other) {
            const auto agrees = [&](const std::string& key) {
                return earlier.arms[one].at(key) == later.arms[other].at(key);
            };
            if (before.arms[one].empty() || after.arms[other].empty() || !std::ranges::all_of(keys, agrees)) continue;
            RunPairs pairs = pair_by_seed(before, one, after, other);
            if (pairs.empty()) {
                for (std::size_t i = 0; i < std::min(before.arms[one].size(), after.arms[other].size()); ++i)
                    pairs.emplace_back(&before.arms[one][i], &after.arms[other][i]);
                comparison.same_seeds = false;
            }
            for (const auto& [first, second] : pairs) {
                earlier.paired.insert(first->run);
                later.paired.insert(second->run);
            }
            if (before.manifest.arms[one].content_hash != after.manifest.arms[other].content_hash)
                comparison.same_content = false;
            add_metric_deltas(pair_label(earlier, one, later, other), pairs, all_metrics, comparison);
        }
    }
    if (comparison.deltas.empty()) throw BadCommand{why_incomparable(earlier, later)};
    comparison.differences = differences_between(earlier, later);
    return with_significance(comparison);
}

Comparison compare_within(const Aggregate& aggregate) {
    const std::vector<ArmRecord>& arms = aggregate.manifest.arms;
    Comparison comparison;
    for (std::size_t arm = 1; arm < arms.size(); ++arm) {
        const auto is_neighbour = [&](const ArmRecord& other) {
            return std::inner_product(other.values.begin(), other.values.end(), arms[arm].values.begin(), 0,
                                      std::plus{}, std::not_equal_to{}) == 1;
        };
        if (const std::size_t base = std::ranges::find_if(arms, is_neighbour) - arms.begin(); base < arm)
            add_metric_deltas(fmt::format("From {} to {}", aggregate.label_of(base), aggregate.label_of(arm)),
                              pair_by_seed(aggregate, base, aggregate, arm), std::span{all_metrics}.first(1),
                              comparison);
    }
    return with_significance(comparison);
}

double false_alarm_rate(const Aggregate& aggregate, int splits) {
    if (std::ranges::none_of(aggregate.arms, [](const std::vector<RunSample>& runs) { return runs.size() > 1; }))
        throw BadCommand{"--resample: no combination of this sweep has two runs, so it cannot be split in half"};
    Random random;
    std::vector<std::vector<RunSample>> arms = aggregate.arms;
    int alarms = 0;
    for (int split = 0; split < splits; ++split) {
        Comparison comparison;
        for (std::vector<RunSample>& runs : arms) {
            for (int left = static_cast<int>(runs.size()); left > 1; --left)
                std::swap(runs[left - 1], runs[random.below(left)]);
            RunPairs pairs;
            for (std::size_t i = 1; i < runs.size(); i += 2) pairs.emplace_back(&runs[i - 1], &runs[i]);
            add_metric_deltas("", pairs, all_metrics, comparison);
        }
        alarms += std::ranges::any_of(with_significance(comparison).deltas, &MetricDelta::is_significant) ? 1 : 0;
    }
    return static_cast<double>(alarms) / splits;
}

Value report(const Comparison& comparison) {
    Value::List rows;
    for (const MetricDelta& delta : comparison.deltas)
        rows.push_back({Value::Table{{"label", {delta.label}},
                                     {"measure", {std::string{name_of(delta.metric)}}},
                                     {"pairs", {std::int64_t{delta.pairs}}},
                                     {"before", {delta.before}},
                                     {"after", {delta.after}},
                                     {"change", {delta.change.mean.value}},
                                     {"change_low", {delta.change.mean.low}},
                                     {"change_high", {delta.change.mean.high}},
                                     {"p", {delta.change.p}},
                                     {"changed", {delta.is_significant}}}});
    Value::List differing;
    for (const auto& [what, before, after] : comparison.differences)
        differing.push_back({Value::Table{{"what", {what}}, {"before", {before}}, {"after", {after}}}});
    return {Value::Table{{"changed", {std::ranges::any_of(comparison.deltas, &MetricDelta::is_significant)}},
                         {"same_seeds", {comparison.same_seeds}},
                         {"same_content", {comparison.same_content}},
                         {"differences", {differing}},
                         {"error_rate", {error_rate}},
                         {"measures", {rows}}}};
}

} // namespace totality
