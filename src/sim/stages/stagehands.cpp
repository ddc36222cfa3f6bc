#include "sim/stages/stagehands.h"

namespace totality {

void Stagehands::shut(Id<Door> id) const {
    const Door& door = terrain.doors[id.index];
    if (terrain.is_shut(door)) return;
    set_door(terrain, door, true, content.props);
    mark(Moment::door_shut, door.centre);

    const auto put_out = [&](Vec2 at, float radius) {
        const float depth = dot(at - door.centre, door.through);
        return door.sill().grown(radius).contains(at)
                   ? at + door.through * ((depth < 0 ? -1.0F : 1.0F) * (0.51F + radius) - depth)
                   : at;
    };
    horde.within(disc(door.centre, static_cast<float>(door.width)), [&](std::size_t row) {
        const Vec2 at = enemies.bodies.position(row);
        if (const Vec2 to = put_out(at, enemies.bodies.radius[row]); to != at)
            returns.push_back({enemies.handle_at(row), to});
    });
    for (Spawn& spawn : enemies.arriving) spawn.at = put_out(spawn.at, content.enemies[spawn.kind].radius);
}

void Stagehands::open(Id<Door> id) const {
    const Door& door = terrain.doors[id.index];
    if (!terrain.is_shut(door)) return;
    set_door(terrain, door, false, content.props);
    mark(Moment::door_open, door.centre);
}

void Stagehands::call_boss(Id<EnemyDef> boss, Vec2 at) const {
    order_spawn(enemies, {.kind = boss, .at = at, .objective = true, .band = Band::encounter});
    mark(Moment::appeared, at, content.enemies[boss].radius);
    events.emplace_back(event::BossArrived{boss});
}

void Stagehands::draw_in_gems() const {
    for (Player& player : players) player.vacuuming = true;
}

void Stagehands::move_on(Vec2 start) const {
    disband_all(minds, enemies);
    std::erase_if(pickups, [&](const Pickup& pickup) { return !content.pickups[pickup.kind].precious; });
    for (Pickup& pickup : pickups) pickup.position = start;
    barrels.standing.clear();
    shrines.all.clear();
    draw_in_gems();
    for (Player& player : players) {
        player.position = start;
        player.step = {};
    }
}

Player* Stagehands::player_at(Vec2 place) const {
    Player& nearest = players[nearest_player(players, place).index];
    return nearest.alive() && distance(nearest.position, place) <= content.rules().fixtures.reach ? &nearest : nullptr;
}

Player* Stagehands::work(Fixture& fixture) const {
    constexpr float dawdle = 0.25F;
    Player* player = player_at(fixture.position);
    fixture.latched = fixture.latched && player != nullptr;
    const bool standing = player != nullptr && length(player->step) < dawdle * player->stats.speed * tick_seconds;
    fixture.progress = standing && fixture.usable && !fixture.latched
                           ? fixture.progress + tick_seconds / content.rules().fixtures.hold
                           : 0;
    if (fixture.progress < 1) return nullptr;
    fixture.progress = 0;
    fixture.latched = true;
    return player;
}

} // namespace totality
