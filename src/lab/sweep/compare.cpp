#include "lab/sweep/compare.h"
#include "lab/sweep/facts.h"
#include <fmt/format.h>
#include <numeric>
#include <set>

namespace totality {
namespace {

constexpr std::array all_measures{Yardstick::win_rate, Yardstick::seconds, Yardstick::kills, Yardstick::level,
                                  Yardstick::damage_taken};

using Pairs = std::vector<std::pair<const RunBrief*, const RunBrief*>>;

double figure_of(const RunBrief& run, Yardstick measure) {
    return std::array{run.won() ? 1.0F : 0.0F, run.seconds, run.kills, run.level,
                      run.damage_taken}[static_cast<std::size_t>(measure)];
}

void add_contrasts(const std::string& label, const Pairs& pairs, std::span<const Yardstick> measures,
                   Comparison& into) {
    const bool is_identical = std::ranges::all_of(pairs, [](const auto& pair) {
        return std::ranges::all_of(all_measures, [&](Yardstick measure) {
            return figure_of(*pair.first, measure) == figure_of(*pair.second, measure);
        });
    });
    for (const Yardstick measure : pairs.empty() ? std::span<const Yardstick>{} : measures) {
        Contrast contrast{label, measure, static_cast<int>(pairs.size())};
        contrast.is_identical = is_identical;
        std::vector<double> changes;
        for (const auto& [before, after] : pairs) {
            changes.push_back(figure_of(*after, measure) - figure_of(*before, measure));
            contrast.before += figure_of(*before, measure) / contrast.pairs;
            contrast.after += figure_of(*after, measure) / contrast.pairs;
        }
        contrast.change = paired_difference(changes);
        into.contrasts.push_back(contrast);
    }
}

Comparison judged(Comparison comparison) {
    std::vector<double> ps(comparison.contrasts.size());
    std::ranges::transform(comparison.contrasts, ps.begin(),
                           [](const Contrast& contrast) { return contrast.change.p; });
    const std::vector<bool> stands = beyond_noise(ps);
    for (std::size_t i = 0; i < ps.size(); ++i) comparison.contrasts[i].is_real = stands[i];
    return comparison;
}

Pairs by_seed(const Digest& before, std::size_t one, const Digest& after, std::size_t other) {
    Pairs pairs;
    const auto seed_of = [&](const RunBrief& run) { return after.manifest.seed_of(run.run); };
    for (const RunBrief& run : before.arms[one]) {
        const std::int64_t seed = before.manifest.seed_of(run.run);
        const auto twin = std::ranges::lower_bound(after.arms[other], seed, {}, seed_of);
        if (twin != after.arms[other].end() && seed_of(*twin) == seed) pairs.emplace_back(&run, &*twin);
    }
    return pairs;
}

/// One of the two sweeps, and which of its runs have been paired with a run in the other.
struct ComparedSweep {
    const Digest& digest;
    std::vector<Facts> arms = facts_of_arms(digest.manifest);
    Facts facts = facts_of_sweep(digest.manifest);
    std::set<int> paired;

    /// The index of the axis with this key, if there is one.
    std::optional<std::size_t> axis_of(const std::string& key) const {
        const std::vector<std::string>& axes = digest.manifest.axes;
        const std::size_t axis = std::ranges::find(axes, key) - axes.begin();
        return axis < axes.size() ? std::optional{axis} : std::nullopt;
    }

    bool varies(const std::string& key) const {
        return arms.front().contains(key) && facts.at(key) != arms.front().at(key);
    }

    std::string fact(const std::string& key) const { return facts.contains(key) ? facts.at(key) : "not set"; }

    std::string progress() const {
        const int wanted = digest.runs_wanted();
        return digest.runs() < wanted ? fmt::format("unfinished, with {} of {} runs", digest.runs(), wanted)
                                      : "finished";
    }

    std::string arms_left_out() const {
        std::vector<std::size_t> left;
        for (std::size_t arm = 0; arm < arms.size(); ++arm)
            if (std::ranges::none_of(digest.arms[arm], [&](const RunBrief& run) { return paired.contains(run.run); }))
                left.push_back(arm);
        return digest.list_of(left);
    }

    std::string runs_left_out() const { return std::to_string(digest.runs() - std::ssize(paired)); }
};

/// The run-config flags whose values differ between the two sweeps.
std::vector<std::string> unlike_flags(const ComparedSweep& before, const ComparedSweep& after) {
    std::vector<std::string> keys;
    for (const auto& [key, value] : before.arms.front())
        if (kind_of_fact(key) == FactKind::setup && before.fact(key) != after.fact(key)) keys.push_back(key);
    return keys;
}

/// The parameters on which two arms must agree to be compared.
std::vector<std::string> keys_to_match(const ComparedSweep& before, const ComparedSweep& after,
                                       std::span<const std::string> across) {
    const std::vector<std::string> unlike = unlike_flags(before, after);
    for (const std::string& key : across)
        if (std::ranges::count(unlike, key) == 0)
            throw BadCommand{fmt::format("--across: {} is not a flag in which these sweeps differ{}", quote(key),
                                         suggest(key, std::vector<std::string_view>{unlike.begin(), unlike.end()}))};
    std::vector<std::string> keys;
    for (const auto& [key, value] : before.arms.front())
        if (kind_of_fact(key) == FactKind::setup && std::ranges::count(across, key) == 0
                ? after.arms.front().contains(key)
                : before.varies(key) && after.varies(key))
            keys.push_back(key);
    return keys;
}

/// A label that says how this pair of arms differs from the other pairs, and how the two differ apart from content.
std::string pair_label(const ComparedSweep& before, std::size_t one, const ComparedSweep& after, std::size_t other) {
    std::vector<std::string> keys = after.digest.manifest.axes;
    for (const auto& [key, value] : before.arms[one])
        if (std::ranges::count(keys, key) == 0) keys.push_back(key);
    std::vector<std::string> parts;
    for (const std::string& key : keys) {
        const auto term = [&](const ComparedSweep& sweep, std::size_t arm) {
            const std::optional<std::size_t> axis = sweep.axis_of(key);
            return axis ? sweep.digest.term_for(arm, *axis) : key + " " + sweep.fact(key);
        };
        const bool in_after = after.arms[other].contains(key);
        const bool differs =
            in_after && before.arms[one].contains(key) && before.arms[one].at(key) != after.arms[other].at(key);
        if (differs && (before.varies(key) || kind_of_fact(key) == FactKind::setup))
            parts.push_back(term(before, one) + " against " + term(after, other));
        else if (before.varies(key) || after.varies(key))
            parts.push_back(in_after ? term(after, other) : term(before, one));
    }
    return parts.empty() ? "all runs" : fmt::format("{}", fmt::join(parts, ", "));
}

std::vector<SweepDifference> differences_between(const ComparedSweep& before, const ComparedSweep& after) {
    Facts keys = before.facts;
    keys.insert(after.facts.begin(), after.facts.end());
    std::vector<SweepDifference> found;
    for (const auto& [key, value] : keys)
        if (before.fact(key) != after.fact(key)) found.push_back({key, before.fact(key), after.fact(key)});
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
    if (const std::vector<std::string> unlike = unlike_flags(before, after); !unlike.empty())
        text += fmt::format(
            "\nPlay both with the same flags. To measure the effect of the flags themselves, give --across {}",
            fmt::join(unlike, ","));
    return text;
}

} // namespace

std::string Contrast::text() const {
    const auto [mean, low, high] = change.mean;
    if (measure == Yardstick::win_rate)
        return fmt::format("win rate {:.0f}% to {:.0f}% ({:+.0f} points; between {:+.0f} and {:+.0f})", 100 * before,
                           100 * after, 100 * mean, std::max(100 * low, -100.0), std::min(100 * high, 100.0));
    std::string words{measure == Yardstick::seconds ? "seconds played" : name_of(measure)};
    std::ranges::replace(words, '_', ' ');
    return fmt::format("{0} {1:.{6}f} to {2:.{6}f} ({3:+.{6}f}; between {4:+.{6}f} and {5:+.{6}f})", words, before,
                       after, mean, low, high, before < 100 ? 1 : 0);
}

std::string Contrast::identical_text() const {
    return fmt::format("{} agree in outcome, time, kills, level and damage taken.",
                       pairs == 1 ? "The one pair's runs" : fmt::format("The runs of all {} pairs", pairs));
}

std::string SweepDifference::text() const {
    std::string words = what;
    if (kind_of_fact(what) != FactKind::content) std::ranges::replace(words, '_', ' ');
    return fmt::format("{}: {} (before); {} (after)", words, before, after);
}

Comparison compare(const Digest& before, const Digest& after, std::span<const std::string> across) {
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
            Pairs pairs = by_seed(before, one, after, other);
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
            add_contrasts(pair_label(earlier, one, later, other), pairs, all_measures, comparison);
        }
    }
    if (comparison.contrasts.empty()) throw BadCommand{why_incomparable(earlier, later)};
    comparison.differences = differences_between(earlier, later);
    return judged(comparison);
}

Comparison compare_within(const Digest& digest) {
    const std::vector<ArmRecord>& arms = digest.manifest.arms;
    Comparison comparison;
    for (std::size_t arm = 1; arm < arms.size(); ++arm) {
        const auto is_neighbour = [&](const ArmRecord& other) {
            return std::inner_product(other.values.begin(), other.values.end(), arms[arm].values.begin(), 0,
                                      std::plus{}, std::not_equal_to{}) == 1;
        };
        if (const std::size_t base = std::ranges::find_if(arms, is_neighbour) - arms.begin(); base < arm)
            add_contrasts(fmt::format("From {} to {}", digest.label_of(base), digest.label_of(arm)),
                          by_seed(digest, base, digest, arm), std::span{all_measures}.first(1), comparison);
    }
    return judged(comparison);
}

double false_alarm_rate(const Digest& digest, int halvings) {
    if (std::ranges::none_of(digest.arms, [](const std::vector<RunBrief>& runs) { return runs.size() > 1; }))
        throw BadCommand{"--resample: no combination of this sweep has two runs, so it cannot be split in half"};
    Random random;
    std::vector<std::vector<RunBrief>> arms = digest.arms;
    int alarms = 0;
    for (int halving = 0; halving < halvings; ++halving) {
        Comparison comparison;
        for (std::vector<RunBrief>& runs : arms) {
            for (int left = static_cast<int>(runs.size()); left > 1; --left)
                std::swap(runs[left - 1], runs[random.below(left)]);
            Pairs pairs;
            for (std::size_t i = 1; i < runs.size(); i += 2) pairs.emplace_back(&runs[i - 1], &runs[i]);
            add_contrasts("", pairs, all_measures, comparison);
        }
        alarms += std::ranges::any_of(judged(comparison).contrasts, &Contrast::is_real) ? 1 : 0;
    }
    return static_cast<double>(alarms) / halvings;
}

Value report(const Comparison& comparison) {
    Value::List rows;
    for (const Contrast& contrast : comparison.contrasts)
        rows.push_back({Value::Table{{"label", {contrast.label}},
                                     {"measure", {std::string{name_of(contrast.measure)}}},
                                     {"pairs", {std::int64_t{contrast.pairs}}},
                                     {"before", {contrast.before}},
                                     {"after", {contrast.after}},
                                     {"change", {contrast.change.mean.value}},
                                     {"change_low", {contrast.change.mean.low}},
                                     {"change_high", {contrast.change.mean.high}},
                                     {"p", {contrast.change.p}},
                                     {"changed", {contrast.is_real}}}});
    Value::List unlike;
    for (const auto& [what, before, after] : comparison.differences)
        unlike.push_back({Value::Table{{"what", {what}}, {"before", {before}}, {"after", {after}}}});
    return {Value::Table{{"changed", {std::ranges::any_of(comparison.contrasts, &Contrast::is_real)}},
                         {"same_seeds", {comparison.same_seeds}},
                         {"same_content", {comparison.same_content}},
                         {"differences", {unlike}},
                         {"error_rate", {error_rate}},
                         {"measures", {rows}}}};
}

} // namespace totality
