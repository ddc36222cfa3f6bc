#include "sim/modes/survival/survival_mode.h"

#include "world/arena_map.h"

namespace totality {

SurvivalMode create_mode(const SurvivalMode::Def& def, const StageDef& stage, const Content& content,
                         std::uint64_t seed, Terrain& terrain) {
    terrain = generate_terrain(stage.terrain, content.props, seed);
    return {.next_boss_at = ticks(def.totality), .gates = std::vector<Gate>(terrain.doors.size())};
}

Outcome step_mode(SurvivalMode& mode, const SurvivalMode::Def& def, const ModeContext& context) {
    if (const std::optional<PartitionWallsDef>& walls = context.stage.terrain.partition_walls)
        update_gates(mode.gates, *walls, context);

    const auto laps = static_cast<float>(mode.lap);
    context.director.escalation = {1 + def.endless.health * laps, 1 + def.endless.damage * laps};
    // This comes before the boss timer, so that killing a boss as a lap begins does not skip that lap's boss.
    mode.boss_active = mode.boss_active && !context.boss_died();
    if (mode.lap == 0 && context.boss_died()) {
        context.events.emplace_back(event::BossDefeated{});
        return Outcome::victory;
    }
    if (context.now >= mode.next_boss_at) {
        // No new boss spawns while the previous lap's boss is alive.
        if (!std::exchange(mode.boss_active, true)) {
            context.director.orders.push_back(
                {.spawn = {.kind = def.boss, .scaling = context.director.escalation, .stage_boss = true},
                 .issued_at = context.now});
            context.events.emplace_back(event::BossSpawned{def.boss});
        }
        mode.next_boss_at = context.now + ticks(def.endless.lap);
        mode.lap += mode.lap > 0 ? 1 : 0;
    }

    // The run stays a victory however endless play ends.
    return mode.lap > 0 && std::ranges::none_of(context.players, &Player::alive) ? Outcome::victory : Outcome::running;
}

bool begin_endless(SurvivalMode& mode, const SurvivalMode::Def& def, Tick now) {
    if (mode.lap > 0) return false;
    mode.lap = 1;
    mode.next_boss_at = now + ticks(def.endless.lap);
    return true;
}

void fill_mode_view(const SurvivalMode& mode, const SurvivalMode::Def& def, const Content& /*content*/,
                    const Terrain& terrain, View& view) {
    view.eclipse = saturate(view.now.seconds() / def.totality);
    view.mode.bounds = terrain.extent();
    view.mode.can_continue = view.outcome == Outcome::victory && mode.lap == 0;
    view.mode.status = SurvivalView{mode.lap};
}

} // namespace totality
