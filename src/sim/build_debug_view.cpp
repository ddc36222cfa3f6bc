/// Builds the DebugView: paths, routes, the flow field near the first player, and pool usage.
#include "sim/build_view.h"

namespace totality {

void build_view(const State& state, const Content& content, DebugView& view) {
    constexpr int flow_shown = 18;
    view = {};
    for (const AiState& ai_state : state.ai_states.all) {
        if (!state.enemies.slots[ai_state.enemy.slot].ai_steered || ai_state.path_updated_at == long_ago) continue;
        std::vector<Vec2>& points = view.paths.emplace_back(1, state.enemies.position(ai_state.enemy));
        points.insert(points.end(), ai_state.path.corners.begin() + ai_state.path.next,
                      ai_state.path.corners.begin() + ai_state.path.count);
        points.push_back(ai_state.path_goal);
    }
    for (const Waypoints& route : state.terrain.routes) view.routes.push_back(route.points);

    const Vec2 player = state.players.front().position;
    const CrowdScene scene{state.terrain, state.players, state.now};
    const auto walker = std::ranges::find_if(content.enemies.defs, [](const EnemyDef& def) {
        return def.uses_flow_field() && def.radius <= 0.5F && def.movement.locomotion != Locomotion::hovers;
    });
    if (walker != content.enemies.defs.end()) {
        const auto kind = Id<EnemyDef>::at(walker - content.enemies.defs.begin());
        Bodies bodies = state.enemies.bodies; // asking for a route may build a field
        for (int y = -flow_shown; y <= flow_shown; ++y)
            for (int x = -flow_shown; x <= flow_shown; ++x)
                if (const Tile tile = tile_at(player) + Tile{x, y}; state.terrain.open(tile))
                    view.flow.push_back(
                        {tile.centre(), next_waypoint(bodies, scene, kind, tile.centre(), PlayerId::at(0))});
    }

    const RulesDef& rules = content.rules();
    const auto pool = [&](std::string_view name, std::size_t used, int capacity) {
        view.pools.push_back({name, used, static_cast<std::size_t>(capacity)});
    };
    pool("enemies", state.enemies.alive_count(), state.enemies.capacity);
    pool("AI states", state.ai_states.all.size(), state.enemies.capacity);
    pool("status sets", state.enemies.status_sets.size(), state.enemies.capacity);
    pool("projectiles", state.projectiles.active.size(), 2 * rules.combat.projectiles);
    pool("gems", state.gems.active.size(), rules.loot.gem_cap);
    pool("pickups", state.pickups.size(), rules.loot.pickup_cap);
}

} // namespace totality
