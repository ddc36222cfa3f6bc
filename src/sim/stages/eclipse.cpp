#include "sim/stages/eclipse.h"

#include "world/generate.h"

namespace totality {

EclipseGoal set_up(const EclipseGoal::Def& def, const StageDef& stage, const Content& content, std::uint64_t seed,
                   Terrain& terrain) {
    terrain = generate_terrain(stage.terrain, content.props, seed);
    return {.boss_due = ticks(def.totality), .gates = std::vector<Gate>(terrain.doors.size())};
}

Outcome pursue(EclipseGoal& goal, const EclipseGoal::Def& def, const Stagehands& hands) {
    if (const std::optional<RampartsDef>& ramparts = hands.stage.terrain.ramparts)
        work_gates(goal.gates, *ramparts, hands);

    const auto laps = static_cast<float>(goal.lap);
    hands.director.escalation = {1 + def.endless.health * laps, 1 + def.endless.damage * laps};
    // This comes before the boss timer, so that killing a boss as a lap begins does not skip that lap's boss.
    goal.boss_abroad = goal.boss_abroad && !hands.boss_fell();
    if (goal.lap == 0 && hands.boss_fell()) {
        hands.events.emplace_back(event::BossDefeated{});
        return Outcome::victory;
    }
    if (hands.now >= goal.boss_due) {
        // No new boss spawns while the previous lap's boss is alive.
        if (!std::exchange(goal.boss_abroad, true)) {
            hands.director.orders.push_back(
                {.spawn = {.kind = def.boss, .overrides = hands.director.escalation, .objective = true},
                 .given = hands.now});
            hands.events.emplace_back(event::BossArrived{def.boss});
        }
        goal.boss_due = hands.now + ticks(def.endless.lap);
        goal.lap += goal.lap > 0 ? 1 : 0;
    }

    // The run stays a victory however endless play ends.
    return goal.lap > 0 && std::ranges::none_of(hands.players, &Player::alive) ? Outcome::victory : Outcome::running;
}

bool begin_endless(EclipseGoal& goal, const EclipseGoal::Def& def, Tick now) {
    if (goal.lap > 0) return false;
    goal.lap = 1;
    goal.boss_due = now + ticks(def.endless.lap);
    return true;
}

void describe_scene(const EclipseGoal& goal, const EclipseGoal::Def& def, const Content& /*content*/,
                    const Terrain& terrain, View& view) {
    view.eclipse = saturate(view.now.seconds() / def.totality);
    view.scene.bounds = terrain.extent();
    view.scene.may_go_on = view.outcome == Outcome::victory && goal.lap == 0;
    view.scene.goal = EclipseView{goal.lap};
}

} // namespace totality
