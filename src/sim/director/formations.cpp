#include "sim/director/formations.h"

#include "world/collision.h"

namespace totality {
namespace {

constexpr int stream_columns = 3;
constexpr int max_wall_columns = 32;
constexpr float min_ring_radius = 3;

/// How far past the party a wall or a stream marches before its members start to chase, in metres.
constexpr float overrun = 10;

Vec2 formation_offset(SpawnShape shape, int member, int count, float pitch) {
    if (shape == SpawnShape::ring) return unit_vector(tau * static_cast<float>(member) / static_cast<float>(count));
    const int columns = std::min(count, shape == SpawnShape::stream ? stream_columns : max_wall_columns);
    const int row = member / columns;
    return Vec2{static_cast<float>(-row), static_cast<float>(member % columns) - static_cast<float>(columns - 1) / 2} *
           pitch;
}

} // namespace

Vec2 Formation::position_of(Vec2 offset) const {
    if (shape == SpawnShape::ring) return centre + offset * front_distance;
    const float along = offset.x - front_distance;
    return centre +
           rotate({along, offset.y + (shape == SpawnShape::stream ? 2 * sine(wrap_angle(along / 4)) : 0)}, heading);
}

Formation spawn_formation(int serial, SpawnShape shape, Spawn spawn, int count, float bearing, Enemies& enemies,
                          const SpawnRing& ring) {
    const EnemyDef& def = ring.query.defs[spawn.kind];
    const FormationDef& rules = ring.def.formations;
    const float pitch = 2 * def.radius * rules.spacing;
    const Vec2 centre = nearest_player_position(ring.players, {});
    Formation formation{serial, shape, centre, -unit_vector(bearing),
                        ring.view_radius + ring.def.view_padding + def.radius + 0.1F};
    formation.end_distance =
        shape == SpawnShape::ring ? std::max(static_cast<float>(count) * pitch / tau, min_ring_radius) : -overrun;
    formation.speed = def.speed * rules.speed;

    // Near the map's edge, approach from the side that has more space.
    if (!ring.terrain.extent().expanded(-overrun).contains(formation.position_of({})))
        formation.heading = normalize_or(centre, formation.heading);

    for (int member = 0; member < count; ++member) {
        spawn.order = {
            .kind = OrderKind::formation, .formation = serial, .offset = formation_offset(shape, member, count, pitch)};
        spawn.at = formation.position_of(spawn.order.offset);
        if (ring.terrain.reachable(tile_at(spawn.at)) && fits(ring.terrain, spawn.at, def.radius) &&
            distance_to_party(ring.players, spawn.at) > ring.view_radius && queue_spawn(enemies, spawn))
            ++formation.size;
    }
    return formation;
}

void update_formations(std::vector<Formation>& formations, AiStates& ai_states, const Enemies& enemies,
                       const FormationDef& def) {
    for (Formation& formation : formations) {
        const auto belongs = [&](const AiState& ai) {
            return ai.order.kind == OrderKind::formation && ai.order.formation == formation.serial;
        };
        const auto lost = formation.size - std::ranges::count_if(ai_states.all, belongs);
        formation.front_distance -= formation.speed * enemies.horde_scaling.speed * tick_seconds;
        if (formation.front_distance <= formation.end_distance ||
            static_cast<float>(lost) >= def.breaks_at * static_cast<float>(formation.size))
            formation.size = 0;

        for (AiState& ai : ai_states.all) {
            if (!belongs(ai)) continue;
            const Vec2 position = formation.position_of(ai.order.offset);
            ai.move_order = {formation.size > 0 &&
                                 distance(position, enemies.position(ai.enemy)) <= def.max_stray_distance,
                             position};
            if (!ai.move_order.active) ai.order = {};
        }
    }
    std::erase_if(formations, [](const Formation& formation) { return formation.size == 0; });
}

} // namespace totality
