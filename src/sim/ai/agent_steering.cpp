#include "sim/ai/agent_steering.h"

#include "core/trig.h"

namespace totality {
namespace {

/// A marching enemy switches to the next waypoint within this distance (m), so that a crowd does not queue at a corner.
constexpr float waypoint_switch_distance = 1.5F;

constexpr float max_speed_factor = 100;

struct SteeredAgent {
    AiState& ai;
    Enemies& enemies;
    const NavContext& nav;
    const CrowdScene& scene;
    PathFinder& finder;
    Enemy& enemy = enemies.slots[ai.enemy.slot];
    const EnemyDef& def = nav.content.enemies[enemy.kind];
    Vec2 position = enemies.position(ai.enemy);
    PlayerId target_player = nearest_player(nav.players, position);
    Vec2 target = nav.players[target_player.index].position;

    void apply_steering(Vec2 dir, Vec2 look, float speed_factor) const {
        check_crowd(tc_body_steer(enemies.bodies.crowd(), to_crowd(ai.enemy), scene.map(), to_crowd(dir),
                                  to_crowd(look), std::clamp(speed_factor, 0.0F, max_speed_factor)));
    }

    Vec2 path_to(Vec2 goal) const {
        if (def.movement.nav_mode == NavMode::trample) return goal;
        // A path that ends short of its goal is recomputed, just as it is when the map has changed.
        const bool exhausted = ai.path.next >= ai.path.count || ai.path_revision != nav.terrain.revision;
        if (is_path_stale(ai.path_updated_at, ai.path_goal, goal, exhausted, nav.content.rules().ai, nav.now)) {
            ai.path = finder.find(nav.terrain, position, goal, def.radius, def.movement.locomotion);
            ai.path_updated_at = nav.now;
            ai.path_goal = goal;
            ai.path_revision = nav.terrain.revision;
        }
        return follow_path(ai.path, position, goal);
    }

    void go_to(Vec2 goal, float speed_factor) const {
        constexpr float braking = 0.3F;
        const Vec2 via = ai.order.kind == OrderKind::formation ? goal : path_to(goal);
        apply_steering(clamp_length((via - position) / braking, 1), {}, speed_factor);
    }

    void chase() const {
        const Vec2 via = def.uses_flow_field()
                             ? next_waypoint(enemies.bodies, scene, enemy.kind, position, target_player)
                             : path_to(target);
        check_crowd(
            tc_body_chase(enemies.bodies.crowd(), to_crowd(ai.enemy), scene.map(), to_crowd(target), to_crowd(via)));
    }

    /// Keeps the enemy's lateral offset from the route, except that it heads straight for the last waypoint.
    void march() const {
        const std::vector<Vec2>& points = nav.terrain.routes[ai.order.route.index].points;
        ai.waypoint = std::max(ai.waypoint, 1);
        const bool last = ai.waypoint + 1 == std::ssize(points);
        const Vec2 along = normalize_or(points[ai.waypoint] - points[ai.waypoint - 1], Vec2{});
        const Vec2 goal = points[ai.waypoint] + (last ? Vec2{} : rotate(ai.order.offset, along));
        go_to(goal, 1);
        if (distance(position, goal) > waypoint_switch_distance + def.radius) return;
        if (last)
            ai.order = {};
        else
            ++ai.waypoint;
    }

    void follow_perception(const PerceptionDef& senses) const {
        const Perception& perception = ai.perception;
        if (perception.alert_state == AlertState::chase) return chase();
        if (perception.alert_state == AlertState::attack) {
            const Vec2 toward = normalize_or(target - position, Vec2{});
            return apply_steering(senses.attack_speed > 0
                                      ? left_of(toward) * (enemies.bodies.get(ai.enemy).side < 0 ? -1.0F : 1.0F)
                                      : Vec2{},
                                  toward, senses.attack_speed);
        }
        if (!perception.arrived)
            return go_to(perception.goal, perception.alert_state == AlertState::patrol ? def.patrol.speed
                                          : perception.alert_state == AlertState::flee
                                              ? def.flee.value_or(FleeDef{}).speed
                                              : 1);
        // A searching enemy turns on the spot at 180 degrees per second.
        const Vec2 heading = enemies.heading(ai.enemy);
        apply_steering({},
                       perception.alert_state == AlertState::search ? rotate(heading, unit_vector(pi * tick_seconds))
                                                                    : heading,
                       0);
    }

    void update() const {
        if (ai.move_order.active) return go_to(ai.move_order.goal, ai.move_order.speed_factor);
        if (ai.order.kind == OrderKind::march && ai.perception.alert_state < AlertState::attack) return march();
        if (def.senses) return follow_perception(*def.senses);
        enemy.ai_steered = !def.uses_flow_field();
        chase();
    }
};

} // namespace

void steer_agents(AiStates& ai_states, Enemies& enemies, const NavContext& nav, PathFinder& finder) {
    const CrowdScene scene{nav.terrain, nav.players, nav.now};
    for (AiState& ai : ai_states.all) {
        const Enemy& enemy = enemies.slots[ai.enemy.slot];
        if (!enemy.ai_steered || enemy.pose != Pose::moving) continue;
        const SteeredAgent agent{ai, enemies, nav, scene, finder};
        if (enemy.group != SpawnGroup::horde || distance(agent.position, agent.target) <= nav.awake_distance)
            agent.update();
        else
            enemies.bodies.set_motion(ai.enemy, {}, 0);
    }
}

} // namespace totality
