#include "sim/ai/pursuit.h"

#include "sim/crowd/steering.h"
#include "sim/crowd/sweeps.h"

namespace totality {

namespace {

struct Wish {
    std::uint32_t row;
    Vec2 way;
    Vec2 look;
};

[[gnu::always_inline]] inline void turn_to(Enemies& enemies, const Wish& wanted, float pace, const Bearings& bearings) {
    const auto& [row, wish, look] = wanted;

    Enemy& enemy = enemies.slots[enemies.bodies.slot[row]];
    const EnemyDef& def = bearings.content.enemies[enemy.kind];
    Bodies& bodies = enemies.bodies;

    const float urge = length(wish);
    const Vec2 way = urge > 0.05F ? wish / urge : unit_or(look, bodies.heading(row));
    const Plight plight = enemies.plight(enemy);
    const float most_turn = plight.held ? 0 : radians(def.turn_rate) * (bearings.now - enemy.thought_at).seconds();
    const Vec2 heading = turn_toward(bodies.heading(row), way, most_turn);
    const float speed = def.speed * (enemy.phase > 1 ? def.phases[enemy.phase - 2].speed : 1) * enemies.temper.speed;
    const float share =
        plight.held ? 0 : pace * plight.speed * bearings.terrain.pace_at(bodies.position(row), def.movement.gait);

    // It slows down while facing the wrong way, so that a wide turn does not make it circle a corner.
    bodies.drive(row, heading, speed * share * urge * saturate(0.5F + dot(heading, way)), speed);
    enemy.thought_at = bearings.now;
}

} // namespace

bool is_stale(Tick renewed, Vec2 old_goal, Vec2 goal, bool map_changed, const ThinkingRules& rules, Tick now) {
    return renewed == long_ago || (now - renewed >= ticks(rules.path_interval) &&
                                   (map_changed || distance(old_goal, goal) >= rules.path_goal_shift));
}

void renew_trails(Trails& trails, const Enemies& enemies, std::span<const Player> players, const Terrain& terrain,
                  const ThinkingRules& rules, Tick now, std::vector<std::uint32_t>& frontier) {
    for (std::size_t i = 0; i < trails.near.size(); ++i) {
        Trail& trail = trails.near[i];
        const Vec2 goal = players[i / passages].position;
        if (trail.flow.passage != Passage::afoot && enemies.by_passage[i % passages] == 0) continue;
        if (!is_stale(trail.renewed, trail.goal, goal, trail.flow.terrain_revision != terrain.revision, rules, now))
            continue;
        trail.renewed = now;
        trail.goal = goal;
        build_flow(trail.flow, terrain, trail.goal, frontier);
    }
}

void steer_enemy(Enemies& enemies, std::uint32_t slot, Vec2 wish, Vec2 look, float pace, const Bearings& bearings) {
    turn_to(enemies, {enemies.rows[slot], wish, look}, pace, bearings);
}

void steer_horde(Enemies& enemies, const Bearings& bearings, std::vector<EnemyHandle>& stragglers,
                 const Workers& workers) {
    constexpr std::size_t stragglers_a_chunk = 64;
    const ThinkingRules& rules = bearings.content.rules().thinking;
    const Living living{bearings.players};
    const Rota rota{living.places(), bearings.detail.full, bearings.now.count, rules.full_every,
                    rules.full_every * rules.simple_every};
    Bodies& bodies = enemies.bodies;

    stragglers.assign((bodies.size() / rows_a_chunk + 1) * stragglers_a_chunk, {});
    workers.for_chunks(bodies.size(), rows_a_chunk, [&](std::size_t begin, std::size_t end) {
        Picked due;
        pick_thinkers({bodies, begin, end, workers.simd()}, rota, due);

        // Split into two loops, each short enough for the processor to overlap the work of several enemies.
        std::array<Wish, 256> wishes;
        std::size_t asleep = 0;
        for (std::size_t first = 0; first < due.count; first += wishes.size()) {
            const std::span batch = std::span{due.rows}.subspan(first, std::min(wishes.size(), due.count - first));
            for (const std::uint32_t row : batch) __builtin_prefetch(&enemies.at(row));
            std::size_t count = 0;
            for (const std::uint32_t row : batch) {
                const Enemy& enemy = enemies.at(row);
                if (enemy.pose != Pose::moving) continue;
                const Vec2 position = bodies.position(row);
                const PlayerId quarry = nearest_player(bearings.players, position);
                const Vec2 target = bearings.players[quarry.index].position;
                if (length_squared(target - position) > square(bearings.detail.awake) && enemy.band == Band::horde) {
                    bodies.pace[row] = 0;
                    if (asleep < stragglers_a_chunk)
                        stragglers[begin / rows_a_chunk * stragglers_a_chunk + asleep++] = enemies.handle_at(row);
                } else if (!enemy.led) {
                    const EnemyDef& def = bearings.content.enemies[enemy.kind];
                    wishes[count++] = {
                        row, steer(position, target, bearings.via(position, quarry, def), def.movement, enemy.side),
                        target - position};
                }
            }
            for (const Wish& wish : std::span{wishes}.first(count)) turn_to(enemies, wish, 1, bearings);
        }
    });
    std::erase(stragglers, EnemyHandle{});
}

} // namespace totality
