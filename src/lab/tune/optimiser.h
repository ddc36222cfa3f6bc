/// Searches for the settings at which noisy measurements meet their targets, by sequential response surfaces. Each
/// round samples a trust region, fits a regression to every run so far, and moves to where the fit meets the targets.
#pragma once

#include "core/random.h"

#include <vector>

namespace totality {

/// Each setting, from 0 at its lower bound to 1 at its upper.
using SearchPoint = std::vector<double>;

enum class ResponseKind : std::uint8_t {
    proportion, ///< a run gives 0 or 1, and the fit is logistic
    magnitude,  ///< a run gives a positive number, and the fit is to its logarithm
};

struct Response {
    ResponseKind kind = ResponseKind::proportion;
    double target = 0.5;
};

struct Observation {
    SearchPoint point;
    std::vector<std::optional<double>> values; ///< one for each response; empty if the run had no such value
};

/// The same observations always lead to the same points, which is what lets a search resume.
class Optimiser {
public:
    /// Among settings that are equally good, it prefers the nearest to `preferred`.
    Optimiser(SearchPoint preferred, std::vector<Response> responses);

    /// A Latin hypercube in the trust region.
    std::vector<SearchPoint> next_points(int count);
    void add(Observation observation) { observations_.push_back(std::move(observation)); }
    /// Ends a round.
    void update();

    const SearchPoint& best() const { return best_; }

private:
    /// The intercept at `best_`, and then a slope for each setting.
    std::vector<double> fit(std::size_t response) const;

    SearchPoint preferred_;
    std::vector<Response> responses_;
    SearchPoint best_;
    double radius_ = 0.5;
    std::vector<Observation> observations_;
    Random random_ = random_stream(0, "tune");
};

} // namespace totality
