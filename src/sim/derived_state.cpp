#include "sim/derived_state.h"

#include "sim/combat/statuses.h"
#include "sim/players/player_stats.h"

namespace totality {
namespace {

void rebuild_enemy_indices(Enemies& enemies, const Catalog<EnemyDef>& defs) {
    enemies.rows.assign(enemies.slots.size(), 0);
    enemies.locomotion.assign(enemies.slots.size(), {});
    enemies.count_by_nav_class = {};
    for (std::uint32_t row = 0; row < enemies.bodies.size(); ++row) {
        if (!enemies.occupied(row)) continue;
        const std::uint32_t slot = enemies.bodies.slot[row];
        enemies.rows[slot] = row;
        enemies.locomotion[slot] = defs[enemies.slots[slot].kind].movement.gait;
        ++enemies.nav_class_counter(slot);
    }
    for (Enemy& enemy : enemies.slots) enemy.status_index = StatusSet::none;
    for (std::uint32_t i = 0; i < enemies.status_sets.size(); ++i)
        if (Enemy* owner = enemies.find(enemies.status_sets[i].enemy)) owner->status_index = i;
}

/// The cells are kept where they can be, because enemies follow a field that is out of date until it is next rebuilt.
void fit_flow_fields(State& state, int reach) {
    std::vector<std::uint32_t> frontier;
    for (std::size_t i = 0; i < state.flow_fields.local.size(); ++i) {
        FlowField& flow = state.flow_fields.local[i].flow;
        flow.nav_class = static_cast<NavClass>(i % nav_class_count);
        if (std::exchange(flow.radius, reach) != reach)
            build_flow_field(flow, state.terrain, state.players[i / nav_class_count].position, frontier);
    }
}

} // namespace

void rebuild_derived_state(State& state, const Content& content) {
    const StageDef& stage = content.stages[state.config.stage];
    rebuild_clearances(state.terrain);
    for (Player& player : state.players) rebuild_derived_stats(player, content);
    fit_flow_fields(state, flow_field_reach(stage));
    state.enemies.capacity = enemy_capacity(stage);
    rebuild_enemy_indices(state.enemies, content.enemies);
    recompute_status_modifiers(state.enemies, content.statuses);
}

} // namespace totality
