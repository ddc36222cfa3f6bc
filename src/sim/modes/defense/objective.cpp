#include "sim/modes/defense/objective.h"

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
    const ModeContext& context;
    Enemies& enemies = context.enemies;

    const std::vector<Vec2>& escape_route() const {
        return context.terrain.routes[objective.escape_route.index].points;
    }

    void set_thief(EnemyHandle thief) const {
        if (thief != objective.thief && enemies.is_alive(objective.thief))
            set_move_order(context.ai_states, enemies, objective.thief, {});
        objective.thief = thief;
    }

    void drop() const {
        objective = {.state = ObjectiveState::dropped,
                     .position = nearest_reachable_point(context.terrain, objective.position),
                     .untouchable_until = context.now + drop_duration};
        context.emit(WorldEventKind::dropped, objective.position);
    }

    /// The thief joins the nearest lane and follows it backward.
    void choose_escape_route() const {
        float nearest = 1e9F;
        for (int lane = 0; lane < site.lanes; ++lane) {
            const auto route = Id<Waypoints>::at(site.first_lane.index + lane);
            const std::vector<Vec2>& points = context.terrain.routes[route.index].points;
            for (int i = 0; i + 1 < std::ssize(points); ++i) {
                // All lanes meet at the base, so measure from behind the thief to pick the lane that it came by.
                const Vec2 behind =
                    objective.position - enemies.bodies.heading(enemies.rows[objective.thief.slot]) * base_radius;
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
            return context.content.enemies[enemies.at(row).kind].rank != EnemyRank::boss &&
                   !enemies.at(row).stage_boss && !enemies.status_modifiers(enemies.at(row)).stunned;
        };
        const float search_radius = 4 * static_cast<float>(context.terrain.half_size);
        const EnemyHandle nearest = context.enemy_query.nearest_allowed(objective.position, search_radius, can_steal);

        // While the objective is at the base, marching enemies stay on their lanes.
        const auto ai_state = std::ranges::find(context.ai_states.all, nearest, &AiState::enemy);
        const bool marching = ai_state != context.ai_states.all.end() && ai_state->order.kind == OrderKind::march;
        set_thief(objective.state == ObjectiveState::home && marching ? EnemyHandle{} : nearest);
        if (objective.thief) set_move_order(context.ai_states, enemies, objective.thief, {true, objective.position});
        if (context.now < objective.untouchable_until) return;

        if (const Player* player =
                objective.state == ObjectiveState::dropped ? context.player_at(objective.position) : nullptr) {
            set_thief({});
            objective.state = ObjectiveState::carried;
            objective.carrier = PlayerId::at(player - context.players.data());
            context.emit(WorldEventKind::pressed, objective.position);
        } else if (objective.thief && !enemies.frozen(context.now) &&
                   distance(enemies.position(nearest), objective.position) <=
                       steal_reach + enemies.bodies.radius[enemies.rows[nearest.slot]]) {
            objective.state = ObjectiveState::stolen;
            choose_escape_route();
            context.emit(WorldEventKind::stolen, objective.position);
        }
    }

    void update_stolen() const {
        if (!enemies.is_alive(objective.thief)) return drop();
        const std::size_t row = enemies.rows[objective.thief.slot];
        objective.position = enemies.bodies.position(row);
        if (distance(objective.position, escape_route()[objective.waypoint]) <=
            waypoint_radius + enemies.bodies.radius[row]) {
            if (objective.waypoint == 0)
                objective.state = ObjectiveState::lost;
            else
                --objective.waypoint;
        }
        set_move_order(context.ai_states, enemies, objective.thief,
                       {true, escape_route()[objective.waypoint], site.carrying_speed});
    }

    void update_carried() const {
        const Player& carrier = context.players[objective.carrier.index];
        objective.position = carrier.position;
        if (distance(objective.position, site.base) <= base_radius) {
            objective = {.position = site.base, .untouchable_until = context.now + drop_duration};
            context.emit(WorldEventKind::recovered, site.base);
        } else if (!carrier.alive() || carrier.hurt_at == context.now) {
            drop();
        }
    }
};

} // namespace

void update_objective(Objective& objective, const DefenseSite& site, const ModeContext& context) {
    const ObjectiveUpdater updater{objective, site, context};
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
