/// Confidence intervals and significance tests for sweep results.
#pragma once

#include <span>
#include <vector>

namespace totality {

/// The significance level. Confidence intervals use the same level.
constexpr double error_rate = 0.05;

struct Estimate {
    double value = 0;
    double low = 0;
    double high = 1;
};

/// A proportion with its Wilson score interval, which is also accurate near 0 and 1. Runs with the same seed may be
/// correlated, so the sample size is `seeds` rather than `runs`.
Estimate wilson_interval(int count, int runs, int seeds);

struct PairedDifference {
    Estimate mean;
    double p = 1;
};

/// The mean difference, with the p-value of a sign-flip permutation test. For wins and losses this is McNemar's exact
/// test. A single pair gives an infinite interval.
PairedDifference paired_difference(std::span<const double> differences);

/// Which tests are significant after Holm's correction, which bounds the family-wise error rate.
std::vector<bool> holm_significant(std::span<const double> p_values);

} // namespace totality
