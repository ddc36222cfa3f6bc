#include "sim/derived_state.h"

#include "sim/combat/statuses.h"
#include "sim/crowd/crowd_setup.h"
#include "sim/players/player_stats.h"

namespace totality {
namespace {

void rebuild_status_indices(Enemies& enemies) {
    for (Enemy& enemy : enemies.slots) enemy.status_index = StatusSet::none;
    for (std::uint32_t i = 0; i < enemies.status_sets.size(); ++i)
        if (Enemy* owner = enemies.find(enemies.status_sets[i].enemy)) owner->status_index = i;
}

} // namespace

void rebuild_derived_state(State& state, const Content& content) {
    const StageDef& stage = content.stages[state.config.stage];
    rebuild_tiles(state.terrain);
    for (Player& player : state.players) rebuild_derived_stats(player, content);
    state.enemies.capacity = enemy_capacity(stage);
    configure_crowd(state.enemies, content, stage);
    rebuild_status_indices(state.enemies);
    state.enemies.memories.keep_living([](EnemyHandle) { return true; });
    recompute_status_modifiers(state.enemies, content.statuses);
}

} // namespace totality
