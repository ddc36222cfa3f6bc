#include "sim/crowd/enemies.h"

#include "core/random.h"

namespace totality {

void reserve(Enemies& enemies) {
    const std::size_t slots = enemies.capacity + 1;
    reserve(enemies.bodies, max_body_rows(enemies.capacity));
    enemies.slots.reserve(slots);
    enemies.rows.reserve(slots);
    enemies.locomotion.reserve(slots);
    enemies.free_slots.reserve(slots);
    enemies.knockbacks.reserve(4 * max_engaged_enemies(enemies.capacity));
    enemies.pending_spawns.reserve(max_engaged_enemies(enemies.capacity));
    enemies.status_sets.reserve(max_engaged_enemies(enemies.capacity));
}

bool queue_spawn(Enemies& enemies, const Spawn& spawn) {
    if (enemies.population() >= enemies.capacity && !spawn.stage_boss) return false;
    enemies.pending_spawns.push_back(spawn);
    return true;
}

EnemyHandle spawn_now(Enemies& enemies, const Spawn& spawn, const EnemyDef& def, Tick now) {
    if (enemies.free_slots.empty()) {
        enemies.free_slots.push_back(static_cast<std::uint32_t>(enemies.slots.size()));
        enemies.slots.emplace_back();
        enemies.rows.emplace_back();
        enemies.locomotion.emplace_back();
    }
    const std::uint32_t slot = enemies.free_slots.back();
    enemies.free_slots.pop_back();

    Random random{mix_bits(slot) + static_cast<std::uint64_t>(now.count)};
    const float orbit_sign = random.chance(0.5F) ? 1 : -1;
    const float health = enemies.full_health(def, spawn.scaling);
    Enemy& enemy = enemies.slots[slot];
    enemy = {.generation = enemy.generation + 1,
             .kind = spawn.kind,
             .stage_boss = spawn.stage_boss,
             .group = spawn.group,
             .health = health,
             .max_health = health,
             .side = orbit_sign * (1 + random.symmetric(def.movement.jitter)),
             .scaling = spawn.scaling,
             .born = now};
    enemies.rows[slot] = static_cast<std::uint32_t>(add_body(enemies.bodies, slot, spawn.at, def.radius, def.mass));
    enemies.locomotion[slot] = def.movement.gait;
    ++enemies.nav_class_counter(slot);
    return {slot, enemy.generation};
}

void set_horde_scaling(Enemies& enemies, const HordeScaling& horde_scaling, const Catalog<EnemyDef>& defs) {
    if (std::exchange(enemies.horde_scaling, horde_scaling).health == horde_scaling.health) return;
    for (Enemy& enemy : enemies.slots) {
        if (!enemy.kind) continue;
        const float fraction = enemy.health / enemy.max_health;
        enemy.max_health = enemies.full_health(defs[enemy.kind], enemy.scaling);
        enemy.health = fraction * enemy.max_health;
    }
}

void despawn(Enemies& enemies, EnemyHandle handle) {
    enemies.slots[handle.slot] = {.generation = handle.generation};
    enemies.bodies.slot[enemies.rows[handle.slot]] = Bodies::vacant;
    --enemies.nav_class_counter(handle.slot);
    enemies.free_slots.push_back(handle.slot);
}

int count_group(const Enemies& enemies, SpawnGroup group) {
    return static_cast<int>(
        std::ranges::count_if(enemies.slots,
                              [group](const Enemy& enemy) { return enemy.kind && enemy.group == group; }) +
        std::ranges::count(enemies.pending_spawns, group, &Spawn::group));
}

void despawn_group(Enemies& enemies, SpawnGroup group) {
    std::erase_if(enemies.pending_spawns, [group](const Spawn& spawn) { return spawn.group == group; });
    for (std::uint32_t slot = 0; slot < enemies.slots.size(); ++slot)
        if (const Enemy& enemy = enemies.slots[slot]; enemy.kind && enemy.group == group)
            despawn(enemies, {slot, enemy.generation});
}

void add_knockback(Enemies& enemies, EnemyHandle handle, Vec2 displacement, Tick now, Tick duration) {
    constexpr std::size_t max_knockbacks = 1U << 20U;
    if (enemies.knockbacks.size() >= max_knockbacks) return;
    enemies.knockbacks.push_back({handle, displacement / static_cast<float>(duration.count), now + duration});
}

void apply_knockbacks(Enemies& enemies, Tick now) {
    std::erase_if(enemies.knockbacks, [&](const Knockback& knockback) { return !enemies.is_alive(knockback.enemy); });
    for (const Knockback& knockback : enemies.knockbacks)
        enemies.bodies.set_delta(enemies.rows[knockback.enemy.slot], knockback.delta);
    std::erase_if(enemies.knockbacks, [&](const Knockback& knockback) { return knockback.until <= now + Tick{1}; });
}

} // namespace totality
