/// Executes the enemy attack actions that content/defs/attack_def.h defines.
#pragma once

#include "protocol/event.h"
#include "sim/ai/ai_state.h"
#include "sim/tick_context.h"

namespace totality {

/// An enemy that is running an attack.
struct Attacker {
    AiState& ai;
    Enemy& enemy;
    const EnemyDef& def;
    Enemies& enemies;
    std::size_t row;
    std::vector<Telegraph>& telegraphs;

    const AttackDef& attack() const { return def.attacks[ai.attack]; }
    Vec2 position() const { return enemies.bodies.position(row); }

    /// However tall the enemy, its shots fly at the height of a player's chest.
    Vec3 muzzle() const { return with_height(position(), std::min(0.8F * def.height, 1.0F)); }
};

/// Whether an action would have any effect now. For example, a heal needs an injured ally.
bool is_action_useful(const Action& action, const Attacker& attacker, const TickContext& context);

/// Begins the wind-up, and telegraphs the area that the action will hit.
void begin_windup(const Attacker& attacker, const TickContext& context, Random& random);

enum class ActionStatus : std::uint8_t { running, finished, self_destructed };

/// Runs one tick of the action.
ActionStatus update_action(const Attacker& attacker, const TickContext& context, Random& random,
                           std::vector<Shot>& shots, std::vector<PlayerDamage>& player_damage,
                           std::vector<StatusRequest>& buffs, std::vector<Teleport>& teleports, Events& events);

/// Queues the enemies that dead enemies split into.
void split_dead_enemies(std::span<const Death> deaths, Enemies& enemies, const Catalog<EnemyDef>& defs,
                        const Terrain& terrain);

} // namespace totality
