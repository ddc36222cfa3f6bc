#include "lab/sweep/statistics.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <map>
#include <numeric>
#include <optional>

namespace totality {
namespace {

constexpr double z_95 = 1.959964;

/// The two-sided 95% critical value of Student's t distribution, accurate to 1%.
double student_t_95(std::size_t degrees) {
    constexpr std::array table{std::numeric_limits<double>::infinity(), 12.706, 4.303, 3.182, 2.776};
    const auto n = static_cast<double>(degrees);
    return degrees < table.size() ? table[degrees] : z_95 + 2.4 / n + 3 / (n * n);
}

/// The exact p-value of a sign-flip permutation test. Empty if there are too many distinct sums to enumerate, in which
/// case the normal approximation is good enough.
std::optional<double> sign_flip_p_value(std::span<const double> differences, double sum) {
    constexpr std::size_t max_sums = 1024;
    std::map<double, double> chances{{0, 1}};
    for (const double difference : differences) {
        std::map<double, double> next;
        for (const auto& [so_far, chance] : chances) {
            next[so_far + difference] += chance / 2;
            next[so_far - difference] += chance / 2;
        }
        if (next.size() > max_sums) return std::nullopt;
        chances = std::move(next);
    }
    double p = 0;
    for (const auto& [other, chance] : chances) p += std::abs(other) >= std::abs(sum) * (1 - 1e-9) ? chance : 0;
    return std::min(p, 1.0);
}

} // namespace

Estimate wilson_interval(int count, int runs, int seeds) {
    if (runs == 0) return {};
    const double n = seeds;
    const double fraction = static_cast<double>(count) / runs;
    const double pull = z_95 * z_95 / n;
    const double middle = (fraction + pull / 2) / (1 + pull);
    const double half = z_95 * std::sqrt((fraction * (1 - fraction) + pull / 4) / n) / (1 + pull);
    return {fraction, std::clamp(middle - half, 0.0, fraction), std::clamp(middle + half, fraction, 1.0)};
}

PairedDifference paired_difference(std::span<const double> differences) {
    const auto n = static_cast<double>(differences.size());
    const double sum = std::accumulate(differences.begin(), differences.end(), 0.0);
    const double squares = std::inner_product(differences.begin(), differences.end(), differences.begin(), 0.0);
    if (squares == 0) return {{0, 0, 0}};
    const double mean = sum / n;
    const double error = n > 1 ? std::sqrt(std::max(squares - sum * mean, 0.0) / (n - 1) / n) : 1;
    const double half = student_t_95(differences.size() - 1) * error;
    return {{mean, mean - half, mean + half},
            sign_flip_p_value(differences, sum).value_or(std::erfc(std::abs(sum) / std::sqrt(2 * squares)))};
}

std::vector<bool> holm_significant(std::span<const double> p_values) {
    std::vector<std::size_t> order(p_values.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t test) { return p_values[test]; });
    std::vector<bool> significant(p_values.size());
    for (std::size_t rank = 0;
         rank < order.size() && p_values[order[rank]] * static_cast<double>(order.size() - rank) <= error_rate; ++rank)
        significant[order[rank]] = true;
    return significant;
}

} // namespace totality
