/// Compares two sets of runs with paired tests, and reports which differences are statistically significant.
#pragma once

#include "lab/sweep/aggregate.h"

namespace totality {

enum class Metric : std::uint8_t { win_rate, seconds, kills, level, damage_taken };
constexpr auto names_of(Metric /*tag*/) {
    return names("win_rate", "seconds", "kills", "level", "damage_taken");
}

struct MetricDelta {
    std::string label;
    Metric metric = Metric::win_rate;
    int pairs = 0;
    double before = 0;
    double after = 0;
    PairedDifference change;
    bool is_significant = false;
    bool is_identical = false; ///< the runs of each pair agree on every metric

    /// "win rate 60% to 42% (-18 points; between -30 and -6)"
    std::string text() const;
    /// The message to show when `is_identical` is set.
    std::string identical_text() const;
};

/// One difference between two sweeps, other than in their results.
struct SweepDifference {
    std::string what; ///< a flag name, a field name, or a word such as "content"
    std::string before;
    std::string after;

    std::string text() const;
};

struct Comparison {
    bool same_seeds = true;   ///< if false, runs are paired in order, which is valid but has less power
    bool same_content = true; ///< in every pair of runs
    std::vector<MetricDelta> deltas;
    std::vector<SweepDifference> differences;
};

/// Compares arms that differ only in their content and in the flags named in `across`. If one of those varies within
/// both sweeps, it must match too. Throws BadCommand, listing the differences, if no runs are comparable.
Comparison compare(const Aggregate& before, const Aggregate& after, std::span<const std::string> across = {});

/// Compares each arm's win rate with that of the first arm that differs from it on exactly one axis.
Comparison compare_within(const Aggregate& aggregate);

/// Splits a sweep's runs into random halves repeatedly, and returns the fraction of splits in which `compare` would
/// find a significant change. Throws BadCommand if no arm has two runs.
double false_alarm_rate(const Aggregate& aggregate, int splits);

Value report(const Comparison& comparison);

} // namespace totality
