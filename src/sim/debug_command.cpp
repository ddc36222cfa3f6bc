#include "sim/debug_command.h"

#include "core/match.h"
#include "schema/validate.h"
#include "sim/players/player_stats.h"
#include "world/collision.h"

namespace totality {
namespace {

/// Places the enemies in a golden-angle spiral, clear of walls.
void debug_spawn(const debug::SpawnEnemies& order, State& state, const Content& content) {
    if (!is_valid_index(order.enemy.index, content.enemies) || !state.terrain.extent().contains(order.position)) return;
    constexpr float golden_angle = 2.39996F;
    const float radius = content.enemies[order.enemy].radius;
    const Vec2 player = state.players.front().position;
    const Vec2 centre = state.terrain.reachable(tile_at(order.position))
                            ? order.position
                            : slide(state.terrain, player, clamp_length(order.position - player, 40), radius);
    for (int i = 0; i < order.count && state.enemies.population() < state.enemies.capacity; ++i) {
        const auto spiral_index = static_cast<float>(i);
        const Vec2 offset =
            unit_vector(wrap_angle(golden_angle * spiral_index)) * (1.3F * radius * std::sqrt(spiral_index));
        queue_spawn(state.enemies, {order.enemy, state.terrain.reachable(tile_at(centre + offset))
                                                     ? centre + offset
                                                     : slide(state.terrain, centre, offset, radius)});
    }
}

void debug_grant(const debug::Grant& order, State& state, const Content& content) {
    bool known = false;
    order.grantable.visit([&]<class Def>(Id<Def> id) { known = is_valid_index(id.index, catalog_of<Def>(content)); });
    if (!known || !is_obtainable_kind(order.grantable) || order.grantable.as<CharacterDef>() ||
        order.grantable.as<EvolutionDef>())
        return;
    for (Player& player : state.players) {
        if (const auto pickup = order.grantable.as<PickupDef>()) {
            if (std::ssize(state.pickups) < content.rules().loot.pickup_cap)
                state.pickups.push_back(
                    {pickup, slide(state.terrain, player.position, player.facing * 3, player.radius)});
        } else if (order.level > 0 || order.grantable != GrantableId{player.weapons.front().kind}) {
            if (order.level > player.build.level_of(order.grantable)) note_gain(player, order.grantable);
            player.build.set(order.grantable, std::clamp(order.level, 0, max_level_of(content, order.grantable)));
            normalize_build(player.build, order.grantable, content, &player.facts);
            apply_build(player, content);
        }
    }
}

bool is_boss_queued(const State& state) {
    return std::ranges::any_of(state.director.orders, [](const auto& order) { return order.spawn.stage_boss; });
}

} // namespace

void execute_debug_command(const DebugCommand& command, State& state, const Content& content) {
    constexpr Tick latest{360000 * ticks_per_second};
    match(
        command, [&](const debug::SpawnEnemies& order) { debug_spawn(order, state, content); },
        [&](const debug::Grant& order) { debug_grant(order, state, content); },
        [&](const debug::SkipTo& order) { state.now = std::max(state.now, std::min(order.to, latest)); },
        [&](const debug::Toggles& order) { state.toggles = order; },
        [&](debug::ClearEnemies) {
            despawn_all_enemies(state.ai_states, state.enemies);
            remove_hostile_projectiles(state.projectiles);
            notify_enemies_cleared(state.mode, is_boss_queued(state));
        });
}

} // namespace totality
