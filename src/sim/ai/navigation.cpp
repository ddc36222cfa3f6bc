#include "sim/ai/navigation.h"

#include "sim/crowd/simd_passes.h"
#include "sim/crowd/steering.h"

namespace totality {

namespace {

struct SteeringRequest {
    std::uint32_t row;
    Vec2 desired;
    Vec2 look;
};

[[gnu::always_inline]] inline void apply_steering_request(Enemies& enemies, const SteeringRequest& request,
                                                          float speed_factor, const NavContext& nav) {
    const auto& [row, desired, look] = request;

    Enemy& enemy = enemies.slots[enemies.bodies.slot[row]];
    const EnemyDef& def = nav.content.enemies[enemy.kind];
    Bodies& bodies = enemies.bodies;

    const float magnitude = length(desired);
    const Vec2 dir = magnitude > 0.05F ? desired / magnitude : normalize_or(look, bodies.heading(row));
    const StatusModifiers modifiers = enemies.status_modifiers(enemy);
    const float max_turn = modifiers.stunned ? 0 : radians(def.turn_rate) * (nav.now - enemy.last_think).seconds();
    const Vec2 heading = turn_toward(bodies.heading(row), dir, max_turn);
    const float speed =
        def.speed * (enemy.phase > 1 ? def.phases[enemy.phase - 2].speed : 1) * enemies.horde_scaling.speed;
    const float fraction = modifiers.stunned ? 0
                                             : speed_factor * modifiers.speed *
                                                   nav.terrain.speed_factor_at(bodies.position(row), def.movement.gait);

    // It slows down while facing the wrong way, so that a wide turn does not make it circle a corner.
    bodies.set_motion(row, heading, speed * fraction * magnitude * saturate(0.5F + dot(heading, dir)), speed);
    enemy.last_think = nav.now;
}

} // namespace

bool is_path_stale(Tick updated_at, Vec2 old_goal, Vec2 goal, bool map_changed, const AiRules& rules, Tick now) {
    return updated_at == long_ago || (now - updated_at >= ticks(rules.path_interval) &&
                                      (map_changed || distance(old_goal, goal) >= rules.path_goal_shift));
}

void rebuild_stale_flow_fields(PlayerFlowFields& flow_fields, const Enemies& enemies, std::span<const Player> players,
                               const Terrain& terrain, const AiRules& rules, Tick now,
                               std::vector<std::uint32_t>& frontier) {
    for (std::size_t i = 0; i < flow_fields.local.size(); ++i) {
        PlayerFlowField& player_flow = flow_fields.local[i];
        const Vec2 goal = players[i / nav_class_count].position;
        if (player_flow.flow.nav_class != NavClass::ground && enemies.count_by_nav_class[i % nav_class_count] == 0)
            continue;
        if (!is_path_stale(player_flow.updated_at, player_flow.goal, goal,
                           player_flow.flow.terrain_revision != terrain.revision, rules, now))
            continue;
        player_flow.updated_at = now;
        player_flow.goal = goal;
        build_flow_field(player_flow.flow, terrain, player_flow.goal, frontier);
    }
}

void steer_enemy(Enemies& enemies, std::uint32_t slot, Vec2 desired, Vec2 look, float speed_factor,
                 const NavContext& nav) {
    apply_steering_request(enemies, {enemies.rows[slot], desired, look}, speed_factor, nav);
}

void steer_horde(Enemies& enemies, const NavContext& nav, std::vector<EnemyHandle>& stragglers,
                 const Workers& workers) {
    constexpr std::size_t stragglers_per_chunk = 64;
    const AiRules& rules = nav.content.rules().ai;
    const AlivePositions living{nav.players};
    const ThinkSchedule schedule{living.positions(), nav.lod.full, nav.now.count, rules.full_every,
                                 rules.full_every * rules.simple_every};
    Bodies& bodies = enemies.bodies;

    stragglers.assign((bodies.size() / rows_per_chunk + 1) * stragglers_per_chunk, {});
    workers.for_chunks(bodies.size(), rows_per_chunk, [&](std::size_t begin, std::size_t end) {
        RowList thinkers;
        select_thinkers({bodies, begin, end, workers.simd()}, schedule, thinkers);

        // Split into two loops, each short enough for the processor to overlap the work of several enemies.
        std::array<SteeringRequest, 256> requests;
        std::size_t asleep = 0;
        for (std::size_t first = 0; first < thinkers.count; first += requests.size()) {
            const std::span batch =
                std::span{thinkers.rows}.subspan(first, std::min(requests.size(), thinkers.count - first));
            for (const std::uint32_t row : batch) __builtin_prefetch(&enemies.at(row));
            std::size_t count = 0;
            for (const std::uint32_t row : batch) {
                const Enemy& enemy = enemies.at(row);
                if (enemy.pose != Pose::moving) continue;
                const Vec2 position = bodies.position(row);
                const PlayerId target_player = nearest_player(nav.players, position);
                const Vec2 target = nav.players[target_player.index].position;
                if (length_squared(target - position) > square(nav.lod.awake) && enemy.group == SpawnGroup::horde) {
                    bodies.desired_speed[row] = 0;
                    if (asleep < stragglers_per_chunk)
                        stragglers[begin / rows_per_chunk * stragglers_per_chunk + asleep++] = enemies.handle_at(row);
                } else if (!enemy.ai_steered) {
                    const EnemyDef& def = nav.content.enemies[enemy.kind];
                    requests[count++] = {row,
                                         steer(position, target, nav.next_waypoint(position, target_player, def),
                                               def.movement, enemy.side),
                                         target - position};
                }
            }
            for (const SteeringRequest& request : std::span{requests}.first(count))
                apply_steering_request(enemies, request, 1, nav);
        }
    });
    std::erase(stragglers, EnemyHandle{});
}

} // namespace totality
