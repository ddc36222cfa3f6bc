#include "lab/sweep/statistics.h"
#include <algorithm>
#include <cmath>
#include <numeric>

namespace totality {
namespace {

constexpr double sure_z = 1.959964;

} // namespace

Estimate share_of_runs(int count, int runs) {
    if (runs == 0) return {};
    const double n = runs;
    const double share = count / n;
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
    const double freedom = std::max(n - 1, 1.0);
    const double student = sure_z + 2.4 / freedom + 3 / (freedom * freedom); // within 1% from four pairs up
    const double half = student * std::sqrt(std::max(squares - sum * mean, 0.0) / freedom / n);
    return {{mean, mean - half, mean + half}, std::erfc(std::abs(sum) / std::sqrt(2 * squares))};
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
