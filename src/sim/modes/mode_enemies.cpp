#include "sim/modes/mode_enemies.h"

#include "schema/validate.h"
#include "sim/ai/boss_landing.h"

namespace totality {

bool ModeEnemies::is_marching(EnemyHandle enemy) const {
    const auto ai_state = std::ranges::find(ai_states_.all, enemy, &AiState::enemy);
    return ai_state != ai_states_.all.end() && ai_state->order.kind == OrderKind::march;
}

void ModeEnemies::spawn(const Spawn& enemy) {
    queue_spawn(enemies_, enemy);
}

void ModeEnemies::spawn_in_view(const Spawn& enemy) {
    spawn(enemy);
    emit_world_event(events_, WorldEventKind::appeared, enemy.at, defs_[enemy.kind].radius);
}

void ModeEnemies::spawn_boss(Id<EnemyDef> boss, Vec2 position) {
    spawn_in_view({.kind = boss, .at = position, .stage_boss = true, .group = SpawnGroup::encounter});
    events_.emplace_back(event::BossSpawned{boss});
}

bool ModeEnemies::land_boss(Id<EnemyDef> boss, SpawnGroup group, Vec2 player, const Terrain& terrain,
                            const BossRules& rules) {
    // Toward the sun, which the camera has just been facing.
    const std::optional<Vec2> place = find_landing_position(terrain, player, radians(124), defs_[boss], rules);
    if (!place) return false;
    spawn({.kind = boss, .at = *place, .scaling = director_.escalation, .stage_boss = true, .group = group});
    events_.emplace_back(event::BossSpawned{boss});
    return true;
}

void ModeEnemies::order_boss(Id<EnemyDef> boss, Tick now) {
    director_.orders.push_back(
        {.spawn = {.kind = boss, .scaling = director_.escalation, .stage_boss = true}, .issued_at = now});
    events_.emplace_back(event::BossSpawned{boss});
}

void ModeEnemies::give_move_order(EnemyHandle enemy, const MoveOrder& order) {
    set_move_order(ai_states_, enemies_, enemy, order);
}

void ModeEnemies::clear_doorway(const Door& door) {
    const auto push_out = [&](Vec2 position, float radius) {
        const float depth = dot(position - door.centre, door.normal);
        return door.bounds().expanded(radius).contains(position)
                   ? position + door.normal * ((depth < 0 ? -1.0F : 1.0F) * (0.51F + radius) - depth)
                   : position;
    };
    query_.within(disc(door.centre, static_cast<float>(door.width)), [&](std::size_t row) {
        const Vec2 position = enemies_.bodies.position(row);
        if (const Vec2 to = push_out(position, enemies_.bodies.radius(row)); to != position)
            teleports_.push_back({enemies_.handle_at(row), to});
    });
    for (Spawn& pending : enemies_.pending_spawns) pending.at = push_out(pending.at, defs_[pending.kind].radius);
}

void ModeEnemies::despawn_all() {
    despawn_all_enemies(ai_states_, enemies_);
}

void validate_wave(const WaveProgress& wave) {
    require_valid(wave.spawned >= 0 && wave.total <= 1 << 25,
                  "the wave has spawned {} of {} enemies, which is out of range", wave.spawned, wave.total);
}

} // namespace totality
