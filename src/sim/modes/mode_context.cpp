#include "sim/modes/mode_context.h"

namespace totality {

void ModeContext::close_door(Id<Door> id) const {
    const Door& door = terrain.doors[id.index];
    if (terrain.is_closed(door)) return;
    set_door(terrain, door, true, content.props);
    emit(WorldEventKind::door_closed, door.centre);

    const auto push_out = [&](Vec2 position, float radius) {
        const float depth = dot(position - door.centre, door.normal);
        return door.bounds().expanded(radius).contains(position)
                   ? position + door.normal * ((depth < 0 ? -1.0F : 1.0F) * (0.51F + radius) - depth)
                   : position;
    };
    enemy_query.within(disc(door.centre, static_cast<float>(door.width)), [&](std::size_t row) {
        const Vec2 position = enemies.bodies.position(row);
        if (const Vec2 to = push_out(position, enemies.bodies.radius[row]); to != position)
            teleports.push_back({enemies.handle_at(row), to});
    });
    for (Spawn& spawn : enemies.pending_spawns) spawn.at = push_out(spawn.at, content.enemies[spawn.kind].radius);
}

void ModeContext::open_door(Id<Door> id) const {
    const Door& door = terrain.doors[id.index];
    if (!terrain.is_closed(door)) return;
    set_door(terrain, door, false, content.props);
    emit(WorldEventKind::door_opened, door.centre);
}

void ModeContext::spawn_boss(Id<EnemyDef> boss, Vec2 position) const {
    queue_spawn(enemies, {.kind = boss, .at = position, .stage_boss = true, .group = SpawnGroup::encounter});
    emit(WorldEventKind::appeared, position, content.enemies[boss].radius);
    events.emplace_back(event::BossSpawned{boss});
}

void ModeContext::attract_all_gems() const {
    for (Player& player : players) player.vacuuming = true;
}

void ModeContext::move_party_to(Vec2 start) const {
    despawn_all_enemies(ai_states, enemies);
    std::erase_if(pickups, [&](const Pickup& pickup) { return !content.pickups[pickup.kind].precious; });
    for (Pickup& pickup : pickups) pickup.position = start;
    barrels.positions.clear();
    shrines.all.clear();
    attract_all_gems();
    for (Player& player : players) {
        player.position = start;
        player.step = {};
    }
}

Player* ModeContext::player_at(Vec2 position) const {
    Player& nearest = players[nearest_player(players, position).index];
    return nearest.alive() && distance(nearest.position, position) <= content.rules().interactables.reach ? &nearest
                                                                                                          : nullptr;
}

Player* ModeContext::interact(Interactable& interactable) const {
    constexpr float max_speed_fraction = 0.25F;
    Player* player = player_at(interactable.position);
    interactable.latched = interactable.latched && player != nullptr;
    const bool standing =
        player != nullptr && length(player->step) < max_speed_fraction * player->stats.speed * tick_seconds;
    interactable.progress = standing && interactable.usable && !interactable.latched
                                ? interactable.progress + tick_seconds / content.rules().interactables.hold
                                : 0;
    if (interactable.progress < 1) return nullptr;
    interactable.progress = 0;
    interactable.latched = true;
    return player;
}

} // namespace totality
