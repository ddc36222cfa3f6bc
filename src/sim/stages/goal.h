/// Stage kinds. Each owns its state, gives the director orders and says when the run is won. Nothing else asks which
/// kind is running.
#pragma once

#include "sim/director/director.h"

namespace totality {

struct EclipseGoal {
    static constexpr std::string_view verb = "eclipse";
    bool boss_called = false;

    template <class S> static constexpr auto fields() { return std::array{field<&S::boss_called>("boss_called")}; }
};

using Goal = std::variant<EclipseGoal>;

/// Returns whether the run is won.
bool pursue_goal(Goal& goal, const StageDef& stage, std::span<const Death> deaths, Tick now, std::vector<Order>& orders,
                 Events& events);

/// The share of the way to totality, for the sky.
float eclipse_progress(const StageDef& stage, Tick now);

} // namespace totality
