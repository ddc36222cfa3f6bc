#include "sim/ai/pursuit.h"

#include "sim/crowd/steering.h"

namespace totality {

bool is_stale(Tick renewed, Vec2 old_goal, Vec2 goal, bool map_changed, const ThinkingRules& rules, Tick now) {
    return renewed == long_ago || (now - renewed >= ticks(rules.path_interval) &&
                                   (map_changed || distance(old_goal, goal) >= rules.path_goal_shift));
}

void renew_trails(std::span<Trail> trails, std::span<const Player> players, const Terrain& terrain,
                  const ThinkingRules& rules, Tick now, std::vector<std::uint32_t>& frontier) {
    for (std::size_t i = 0; i < trails.size(); ++i) {
        Trail& trail = trails[i];
        if (!is_stale(trail.renewed, trail.goal, players[i].position, trail.flow.terrain_revision != terrain.revision,
                      rules, now))
            continue;
        trail.renewed = now;
        trail.goal = players[i].position;
        build_flow(trail.flow, terrain, trail.goal, frontier);
    }
}

void steer_enemy(Enemies& enemies, std::uint32_t slot, Vec2 wish, Vec2 look, float pace, const Bearings& bearings) {
    Enemy& enemy = enemies.slots[slot];
    const EnemyDef& def = bearings.content.enemies[enemy.kind];
    Bodies& bodies = enemies.bodies;
    const std::size_t row = enemies.rows[slot];
    const float urge = length(wish);
    const Vec2 way = urge > 0.05F ? wish / urge : unit_or(look, bodies.heading(row));
    const Plight plight = enemies.plight(enemy);
    const float most_turn = plight.held ? 0 : radians(def.turn_rate) * (bearings.now - enemy.thought_at).seconds();
    const Vec2 heading = turn_toward(bodies.heading(row), way, most_turn);
    const float speed = def.speed * (enemy.phase > 1 ? def.phases[enemy.phase - 2].speed : 1) * enemies.temper.speed;
    const float share =
        plight.held ? 0 : pace * plight.speed * bearings.terrain.pace_at(bodies.position(row), def.movement.gait);

    // It slows while it faces the wrong way, so a wide turn does not carry it in circles round a corner.
    bodies.drive(row, heading, speed * share * urge * saturate(0.5F + dot(heading, way)), speed);
    enemy.thought_at = bearings.now;
}

void steer_horde(Enemies& enemies, const Bearings& bearings, std::vector<EnemyHandle>& stragglers) {
    const ThinkingRules& rules = bearings.content.rules().thinking;
    const auto every = static_cast<std::uint32_t>(rules.full_every);
    std::uint32_t turn = bearings.now.count / every;
    for (std::uint32_t slot = bearings.now.count % every; slot < enemies.slots.size(); slot += every, ++turn) {
        const Enemy& enemy = enemies.slots[slot];
        if (!enemy.kind || enemy.pose != Pose::moving) continue;

        const std::size_t row = enemies.rows[slot];
        const Vec2 position = enemies.bodies.position(row);
        const PlayerId quarry = nearest_player(bearings.players, position);
        const Vec2 target = bearings.players[quarry.index].position;
        const float apart = length_squared(target - position);
        if (apart > square(bearings.detail.full) && turn % rules.simple_every != 0 && enemy.thought_at != long_ago)
            continue;

        if (apart > square(bearings.detail.awake) && enemy.band == Band::horde) {
            enemies.bodies.pace[row] = 0;
            stragglers.push_back({slot, enemy.generation});
        } else if (!enemy.led) {
            const Movement& movement = bearings.content.enemies[enemy.kind].movement;
            const Vec2 via = next_point(bearings.trails.to(quarry, movement.gait), position, target);
            steer_enemy(enemies, slot, steer(position, target, via, movement, enemy.side), target - position, 1,
                        bearings);
        }
    }
}

} // namespace totality
