#include "sim/crowd/enemies.h"

#include "core/random.h"

namespace totality {

void reserve(Enemies& enemies, const TcMap& map, std::span<const Id<EnemyDef>> kinds, std::size_t players) {
    std::vector<std::uint16_t> types(kinds.size());
    std::ranges::transform(kinds, types.begin(), &Id<EnemyDef>::index);
    const auto engaged = static_cast<std::uint32_t>(max_engaged_enemies(enemies.capacity));
    // Dead enemies keep their rows until the next sort, by which time others have spawned.
    const TcCapacity capacity{
        enemies.capacity + 1 + engaged,          4 * engaged, static_cast<std::uint32_t>(players), &map, types.data(),
        static_cast<std::uint32_t>(types.size())};
    check_crowd(tc_crowd_reserve(enemies.bodies.crowd(), &capacity));
    enemies.slots.reserve(enemies.capacity + 1);
    enemies.pending_spawns.reserve(engaged);
    enemies.status_sets.reserve(engaged);
}

bool queue_spawn(Enemies& enemies, const Spawn& spawn) {
    if (enemies.population() >= enemies.capacity && !spawn.stage_boss) return false;
    enemies.pending_spawns.push_back(spawn);
    return true;
}

EnemyHandle spawn_now(Enemies& enemies, const Spawn& spawn, const EnemyDef& def, Tick now) {
    const TcBodies& columns = enemies.bodies.columns();
    Random random{mix_bits(columns.row_count) + static_cast<std::uint64_t>(now.count)};
    const float orbit_sign = random.chance(0.5F) ? 1 : -1;
    const TcBodyDef body{to_crowd(spawn.at), spawn.kind.index, sleep_flag(spawn.group),
                         orbit_sign * (1 + random.symmetric(def.movement.jitter))};
    TcBodyId id{};
    check_crowd(tc_body_create(enemies.bodies.crowd(), &body, &id));
    enemies.slots.resize(columns.slot_count);

    const float health = enemies.full_health(def, spawn.scaling);
    enemies.slots[id.slot] = {.kind = spawn.kind,
                              .stage_boss = spawn.stage_boss,
                              .health = health,
                              .max_health = health,
                              .scaling = spawn.scaling,
                              .group = spawn.group,
                              .born = now};
    return from_crowd(id);
}

void set_horde_scaling(Enemies& enemies, const HordeScaling& horde_scaling, const Catalog<EnemyDef>& defs) {
    const HordeScaling before = std::exchange(enemies.horde_scaling, horde_scaling);
    if (before.speed != horde_scaling.speed) {
        TcSettings settings{};
        check_crowd(tc_crowd_get_settings(enemies.bodies.crowd(), &settings));
        settings.speed_scale = horde_scaling.speed;
        check_crowd(tc_crowd_set_settings(enemies.bodies.crowd(), &settings));
    }
    if (before.health == horde_scaling.health) return;
    for (Enemy& enemy : enemies.slots) {
        if (!enemy.kind) continue;
        const float fraction = enemy.health / enemy.max_health;
        enemy.max_health = enemies.full_health(defs[enemy.kind], enemy.scaling);
        enemy.health = fraction * enemy.max_health;
    }
}

void despawn(Enemies& enemies, EnemyHandle handle) {
    check_crowd(tc_body_destroy(enemies.bodies.crowd(), to_crowd(handle)));
    enemies.slots[handle.slot] = {};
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
            despawn(enemies, enemies.bodies.handle_in(slot));
}

void add_knockback(Enemies& enemies, EnemyHandle handle, Vec2 displacement, Tick duration) {
    constexpr float max_per_tick = 40;
    const Vec2 limited = clamp_length(displacement, max_per_tick * static_cast<float>(duration.count));
    check_crowd(tc_body_knock_back(enemies.bodies.crowd(), to_crowd(handle), to_crowd(limited), duration.count));
}

} // namespace totality
