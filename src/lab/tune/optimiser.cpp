#include "lab/tune/optimiser.h"

#include <algorithm>
#include <numeric>

namespace totality {
namespace {

/// In a smaller trust region, noise would hide the slopes.
constexpr double min_radius = 0.14;
constexpr double shrink_factor = 0.65;
constexpr double ridge = 0.004; ///< keeps the fit finite when every run has ended the same way
constexpr double preference_weight = 0.01;
constexpr int newton_steps = 25;
constexpr int descent_sweeps = 500;

/// Solves a symmetric positive definite system by elimination. Each row ends with its right-hand side.
std::vector<double> solve_linear(std::vector<std::vector<double>> rows) {
    const std::size_t size = rows.size();
    for (std::size_t pivot = 0; pivot < size; ++pivot)
        for (std::size_t row = 0; row < size; ++row)
            if (const double factor = rows[row][pivot] / rows[pivot][pivot]; row != pivot)
                for (std::size_t column = pivot; column <= size; ++column)
                    rows[row][column] -= factor * rows[pivot][column];
    std::vector<double> solution(size);
    for (std::size_t row = 0; row < size; ++row) solution[row] = rows[row][size] / rows[row][row];
    return solution;
}

/// The scale on which a response is fitted. A unit of it is about as large a change for either kind.
double on_fitted_scale(ResponseKind kind, double value) {
    if (kind == ResponseKind::magnitude) return 2 * std::log(std::max(value, 0.01));
    const double share = std::clamp(value, 0.01, 0.99);
    return std::log(share / (1 - share));
}

} // namespace

Optimiser::Optimiser(SearchPoint preferred, std::vector<Response> responses)
    : preferred_(std::move(preferred)), responses_(std::move(responses)), best_(preferred_.size(), 0.5) {}

std::vector<SearchPoint> Optimiser::next_points(int count) {
    std::vector<SearchPoint> points(count);
    for (const double centre : best_) {
        std::vector<int> strata(count);
        std::iota(strata.begin(), strata.end(), 0);
        for (int i = count - 1; i > 0; --i) std::swap(strata[i], strata[random_.below(i + 1)]);
        const double low = std::clamp(centre - radius_, 0.0, 1 - 2 * radius_);
        for (int i = 0; i < count; ++i) points[i].push_back(low + 2 * radius_ * (strata[i] + 0.5) / count);
    }
    return points;
}

std::vector<double> Optimiser::fit(std::size_t response) const {
    const ResponseKind kind = responses_[response].kind;
    const std::size_t size = best_.size() + 1;
    std::vector<double> fitted(size);
    for (int step = 0; step < (kind == ResponseKind::proportion ? newton_steps : 1); ++step) {
        std::vector rows(size, std::vector<double>(size + 1));
        for (std::size_t i = 0; i < size; ++i) {
            rows[i][i] = ridge;
            rows[i][size] = -ridge * fitted[i];
        }
        for (const auto& [point, values] : observations_) {
            const std::optional<double>& value = values[response];
            if (!value) continue;
            std::vector<double> x{1};
            for (std::size_t i = 0; i < point.size(); ++i) x.push_back(point[i] - best_[i]);
            // The surface is only locally a plane, so runs far outside the trust region count for little.
            const double mean_square =
                (std::inner_product(x.begin(), x.end(), x.begin(), 0.0) - 1) / static_cast<double>(point.size());
            const double weight = std::exp(-mean_square / (4 * radius_ * radius_));
            const double linear = std::inner_product(x.begin(), x.end(), fitted.begin(), 0.0);
            const double chance = 1 / (1 + std::exp(-linear));
            const double residual =
                kind == ResponseKind::proportion ? *value - chance : on_fitted_scale(kind, *value) - linear;
            const double curvature = kind == ResponseKind::proportion ? std::max(chance * (1 - chance), 0.02) : 1;
            for (std::size_t i = 0; i < size; ++i) {
                for (std::size_t j = 0; j < size; ++j) rows[i][j] += weight * curvature * x[i] * x[j];
                rows[i][size] += weight * residual * x[i];
            }
        }
        const std::vector<double> change = solve_linear(std::move(rows));
        for (std::size_t i = 0; i < size; ++i) fitted[i] += change[i];
    }
    return fitted;
}

void Optimiser::update() {
    std::vector<std::vector<double>> fits;
    std::vector<double> errors; // as predicted at `moved`
    for (std::size_t i = 0; i < responses_.size(); ++i)
        errors.push_back(fits.emplace_back(fit(i)).front() - on_fitted_scale(responses_[i].kind, responses_[i].target));

    // Coordinate descent on the squared errors. Small steps share a change among the settings that can make it.
    SearchPoint moved = best_;
    const double damping = 1 / static_cast<double>(moved.size());
    for (int sweep = 0; sweep < descent_sweeps; ++sweep) {
        for (std::size_t i = 0; i < moved.size(); ++i) {
            double gradient = preference_weight * (moved[i] - preferred_[i]);
            double curvature = preference_weight;
            for (std::size_t response = 0; response < fits.size(); ++response) {
                gradient += fits[response][i + 1] * errors[response];
                curvature += fits[response][i + 1] * fits[response][i + 1];
            }
            const double next = std::clamp(moved[i] - damping * gradient / curvature, std::max(best_[i] - radius_, 0.0),
                                           std::min(best_[i] + radius_, 1.0));
            for (std::size_t response = 0; response < fits.size(); ++response)
                errors[response] += fits[response][i + 1] * (next - moved[i]);
            moved[i] = next;
        }
    }
    best_ = std::move(moved);
    radius_ = std::max(shrink_factor * radius_, min_radius);
}

} // namespace totality
