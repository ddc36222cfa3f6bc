/// How sure a sweep can be.
#pragma once

#include <span>
#include <vector>

namespace totality {

/// The chance of calling a difference real where there is none. Intervals are as sure.
constexpr double error_rate = 0.05;

struct Estimate {
    double value = 0;
    double low = 0;
    double high = 1;
};

/// With Wilson's interval, which holds near 0 and 1 too. Runs of one seed may end alike, so it is as wide as if each of
/// the `seeds` had been played once.
Estimate share_of_runs(int count, int runs, int seeds);

struct PairedDifference {
    Estimate mean;
    double p = 1;
};

/// Tests whether the signs of the differences could be chance. For wins and losses this is McNemar's exact test.
/// One pair has an endless interval.
PairedDifference paired_difference(std::span<const double> differences);

/// Which of several tests stand, by Holm's method: the error rate is for all of them together.
std::vector<bool> beyond_noise(std::span<const double> ps);

} // namespace totality
