#include "sim/stages/goal.h"

namespace totality {

bool pursue_goal(Goal& goal, const StageDef& stage, std::span<const Death> deaths, Tick now, std::vector<Order>& orders,
                 Events& events) {
    auto& eclipse = std::get<EclipseGoal>(goal);
    const auto& def = std::get<stage_kind::Eclipse>(stage.goal);
    if (!eclipse.boss_called && now >= ticks(def.totality)) {
        eclipse.boss_called = true;
        orders.push_back({.spawn = {.kind = def.boss, .objective = true}, .given = now});
        events.emplace_back(event::BossArrived{def.boss});
    }

    const bool won = std::ranges::any_of(deaths, &Death::objective);
    if (won) events.emplace_back(event::BossDefeated{});
    return won;
}

float eclipse_progress(const StageDef& stage, Tick now) {
    return saturate(now.seconds() / std::get<stage_kind::Eclipse>(stage.goal).totality);
}

} // namespace totality
