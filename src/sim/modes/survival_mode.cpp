#include "sim/modes/survival_mode.h"

#include "schema/validate.h"
#include "world/arena_map.h"

namespace totality {
namespace {

Id<EnemyDef> boss_of_lap(const SurvivalDef& def, std::uint64_t seed, int lap) {
    if (!def.draws_boss()) return def.boss;
    Random random = random_stream(seed + static_cast<std::uint64_t>(lap), "boss");
    const auto drawn = draw_weighted(random, def.boss_pool, [](const BossEntry& entry) { return entry.weight; });
    return drawn ? def.boss_pool[*drawn].enemy : def.boss;
}

} // namespace

SurvivalMode SurvivalMode::create(const Def& def, const StageDef& stage, const Content& content, std::uint64_t seed,
                                  Terrain& terrain) {
    terrain = generate_terrain(stage.terrain, content.props, seed);
    return {.next_boss_at = ticks(def.totality), .gates = std::vector<Gate>(terrain.doors.size())};
}

Outcome SurvivalMode::step(const Def& def, const ModeTick& tick, std::span<const Player> players, ModeEnemies& enemies,
                           ModeMap& map, const ModeLoot& /*loot*/, Events& events) {
    if (const std::optional<PartitionWallsDef>& walls = tick.stage.terrain.partition_walls)
        update_gates(gates, *walls, players, tick.now, map, enemies);

    const auto laps = static_cast<float>(lap);
    enemies.set_escalation({1 + def.endless.health * laps, 1 + def.endless.damage * laps});
    // This comes before the boss timer, so that killing a boss as a lap begins does not skip that lap's boss.
    boss_active = boss_active && !tick.boss_died();
    if (lap == 0 && tick.boss_died()) {
        events.emplace_back(event::BossDefeated{});
        return Outcome::victory;
    }
    if (def.cutscene && tick.now >= next_boss_at && !std::exchange(has_shown_cutscene, true)) {
        *tick.cutscene_to_play = def.cutscene;
    } else if (tick.now >= next_boss_at && !tick.is_in_cutscene) {
        // No new boss spawns while the previous lap's boss is alive.
        const Id<EnemyDef> boss = boss_of_lap(def, tick.seed, lap);
        if (boss && !std::exchange(boss_active, true) &&
            !enemies.land_boss(boss, SpawnGroup::horde, nearest_player_position(players, players.front().position),
                               map.terrain(), tick.content.rules().bosses))
            enemies.order_boss(boss, tick.now);
        next_boss_at = tick.now + ticks(def.endless.lap);
        lap += lap > 0 ? 1 : 0;
    }

    // The run stays a victory however endless play ends.
    return lap > 0 && std::ranges::none_of(players, &Player::alive) ? Outcome::victory : Outcome::running;
}

bool SurvivalMode::continue_after_victory(const Def& def, Tick now) {
    if (lap > 0 || !def.endless.offered) return false;
    lap = 1;
    next_boss_at = now + ticks(def.endless.lap);
    return true;
}

void SurvivalMode::fill_view(const Def& def, const Content& /*content*/, const Terrain& terrain, View& view) const {
    view.eclipse = saturate(view.now.seconds() / def.totality);
    view.mode.bounds = terrain.extent();
    view.mode.can_continue = view.outcome == Outcome::victory && lap == 0 && def.endless.offered;
    view.mode.status = SurvivalView{lap};
}

void SurvivalMode::validate(const Def& /*def*/, const ModeValidation& run) const {
    require_valid(gates.size() == run.terrain.doors.size(), "there are {} gates for {} doors", gates.size(),
                  run.terrain.doors.size());
}

void SurvivalMode::apply_new_def(const Def& def, Outcome outcome) {
    if (lap == 0 && !boss_active && outcome == Outcome::running) next_boss_at = ticks(def.totality);
}

} // namespace totality
