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

constexpr double sure_z = 1.959964;

/// The two-sided 95% critical value of Student's t distribution, accurate to 1%.
double student(std::size_t freedom) {
    constexpr std::array few{std::numeric_limits<double>::infinity(), 12.706, 4.303, 3.182, 2.776};
    const auto many = static_cast<double>(freedom);
    return freedom < few.size() ? few[freedom] : sure_z + 2.4 / many + 3 / (many * many);
}

/// The exact p-value of a sign-flip permutation test. Empty if there are too many distinct sums to enumerate, in which
/// case the normal approximation is good enough.
std::optional<double> chance_of_signs(std::span<const double> differences, double sum) {
    constexpr std::size_t most_sums = 1024;
    std::map<double, double> chances{{0, 1}};
    for (const double difference : differences) {
        std::map<double, double> next;
        for (const auto& [so_far, chance] : chances) {
            next[so_far + difference] += chance / 2;
            next[so_far - difference] += chance / 2;
        }
        if (next.size() > most_sums) return std::nullopt;
        chances = std::move(next);
    }
    double p = 0;
    for (const auto& [other, chance] : chances) p += std::abs(other) >= std::abs(sum) * (1 - 1e-9) ? chance : 0;
    return std::min(p, 1.0);
}

} // namespace

Estimate share_of_runs(int count, int runs, int seeds) {
    if (runs == 0) return {};
    const double n = seeds;
    const double share = static_cast<double>(count) / runs;
    const double pull = sure_z * sure_z / n;
    const double middle = (share + pull / 2) / (1 + pull);
    const double half = sure_z * std::sqrt((share * (1 - share) + pull / 4) / n) / (1 + pull);
    return {share, std::clamp(middle - half, 0.0, share), std::clamp(middle + half, share, 1.0)};
}

PairedDifference paired_difference(std::span<const double> differences) {
    const auto n = static_cast<double>(differences.size());
    const double sum = std::accumulate(differences.begin(), differences.end(), 0.0);
    const double squares = std::inner_product(differences.begin(), differences.end(), differences.begin(), 0.0);
    if (squares == 0) return {{0, 0, 0}};
    const double mean = sum / n;
    const double error = n > 1 ? std::sqrt(std::max(squares - sum * mean, 0.0) / (n - 1) / n) : 1;
    const double half = student(differences.size() - 1) * error;
    return {{mean, mean - half, mean + half},
            chance_of_signs(differences, sum).value_or(std::erfc(std::abs(sum) / std::sqrt(2 * squares)))};
}

std::vector<bool> beyond_noise(std::span<const double> ps) {
    std::vector<std::size_t> order(ps.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t test) { return ps[test]; });
    std::vector<bool> stands(ps.size());
    for (std::size_t rank = 0;
         rank < order.size() && ps[order[rank]] * static_cast<double>(order.size() - rank) <= error_rate; ++rank)
        stands[order[rank]] = true;
    return stands;
}

} // namespace totality
