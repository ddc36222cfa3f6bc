#include "sim/modes/defense_objective.h"

#include "sim/modes/mode_party.h"
#include "world/collision.h"

namespace totality {
namespace {

constexpr float steal_reach = 0.5F;
constexpr float base_radius = 2;
constexpr float waypoint_radius = 1;
constexpr Tick drop_duration{30};

struct ObjectiveUpdater {
    Objective& objective;
    const DefenseSite& site;
    const ModeTick& tick;
    std::span<const Player> players;
    const Terrain& terrain;
    ModeEnemies& enemies;
    Events& events;
    const Enemies& pool = enemies.pool();

    const std::vector<Vec2>& escape_route() const { return terrain.routes[objective.escape_route.index].points; }

    void set_thief(EnemyHandle thief) const {
        if (thief != objective.thief && pool.is_alive(objective.thief)) enemies.give_move_order(objective.thief, {});
        objective.thief = thief;
    }

    void drop() const {
        objective = {.state = ObjectiveState::dropped,
                     .position = nearest_reachable_point(terrain, objective.position),
                     .untouchable_until = tick.now + drop_duration};
        emit_world_event(events, WorldEventKind::dropped, objective.position);
    }

    /// The thief joins the nearest lane and follows it backward.
    void choose_escape_route() const {
        float nearest = 1e9F;
        for (int lane = 0; lane < site.lanes; ++lane) {
            const auto route = Id<Waypoints>::at(site.first_lane.index + lane);
            const std::vector<Vec2>& points = terrain.routes[route.index].points;
            for (int i = 0; i + 1 < std::ssize(points); ++i) {
                // All lanes meet at the base, so measure from behind the thief to pick the lane that it came by.
                const Vec2 behind = objective.position - pool.heading(objective.thief) * base_radius;
                const float apart = distance(behind, closest_point_on_axis({points[i], points[i + 1]}, behind));
                if (apart >= nearest) continue;
                nearest = apart;
                objective.escape_route = route;
                objective.waypoint = i;
            }
        }
    }

    void update_on_ground() const {
        const auto can_steal = [&](std::size_t row) {
            return tick.content.enemies[pool.at(row).kind].rank != EnemyRank::boss && !pool.at(row).stage_boss &&
                   !pool.status_modifiers(pool.at(row)).stunned;
        };
        const float search_radius = 4 * static_cast<float>(terrain.half_size);
        const EnemyHandle nearest = enemies.query().nearest_allowed(objective.position, search_radius, can_steal);

        // While the objective is at the base, marching enemies stay on their lanes.
        set_thief(objective.state == ObjectiveState::home && enemies.is_marching(nearest) ? EnemyHandle{} : nearest);
        if (objective.thief) enemies.give_move_order(objective.thief, {true, objective.position});
        if (tick.now < objective.untouchable_until) return;

        if (const PlayerId player = objective.state == ObjectiveState::dropped
                                        ? player_at(players, objective.position, tick.content.rules().interactables)
                                        : PlayerId{}) {
            set_thief({});
            objective.state = ObjectiveState::carried;
            objective.carrier = player;
            emit_world_event(events, WorldEventKind::pressed, objective.position);
        } else if (objective.thief && !pool.frozen(tick.now) &&
                   distance(pool.position(nearest), objective.position) <=
                       steal_reach + pool.bodies.radius(pool.bodies.row_of(nearest))) {
            objective.state = ObjectiveState::stolen;
            choose_escape_route();
            emit_world_event(events, WorldEventKind::stolen, objective.position);
        }
    }

    void update_stolen() const {
        if (!pool.is_alive(objective.thief)) return drop();
        const std::size_t row = pool.bodies.row_of(objective.thief);
        objective.position = pool.bodies.position(row);
        if (distance(objective.position, escape_route()[objective.waypoint]) <=
            waypoint_radius + pool.bodies.radius(row)) {
            if (objective.waypoint == 0)
                objective.state = ObjectiveState::lost;
            else
                --objective.waypoint;
        }
        enemies.give_move_order(objective.thief, {true, escape_route()[objective.waypoint], site.carrying_speed});
    }

    void update_carried() const {
        const Player& carrier = players[objective.carrier.index];
        objective.position = carrier.position;
        if (distance(objective.position, site.base) <= base_radius) {
            objective = {.position = site.base, .untouchable_until = tick.now + drop_duration};
            emit_world_event(events, WorldEventKind::recovered, site.base);
        } else if (!carrier.alive() || carrier.hurt_at == tick.now) {
            drop();
        }
    }
};

} // namespace

void update_objective(Objective& objective, const DefenseSite& site, const ModeTick& tick,
                      std::span<const Player> players, const Terrain& terrain, ModeEnemies& enemies, Events& events) {
    const ObjectiveUpdater updater{objective, site, tick, players, terrain, enemies, events};
    const Vec2 before = objective.position;
    switch (objective.state) {
        case ObjectiveState::home:
        case ObjectiveState::dropped: updater.update_on_ground(); break;
        case ObjectiveState::stolen: updater.update_stolen(); break;
        case ObjectiveState::carried: updater.update_carried(); break;
        case ObjectiveState::lost: break;
    }
    objective.step = objective.position - before;
}

} // namespace totality
