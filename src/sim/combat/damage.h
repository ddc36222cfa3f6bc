/// Applies damage to enemies and players.
#pragma once

#include "sim/combat/combat_context.h"

namespace totality {

/// Drains the enemy damage queue, rolling critical hits. An enemy is removed at its first fatal hit, so it dies only
/// once.
void apply_enemy_damage(const CombatContext& context);

/// Queues contact damage from the enemies that touch each player.
void queue_contact_damage(std::span<const Player> players, const EnemyQuery& enemy_query, const CombatRules& rules,
                          std::vector<PlayerDamage>& player_damage);

enum class Mortality : std::uint8_t { mortal, invulnerable };
constexpr auto names_of(Mortality /*tag*/) {
    return names("mortal", "invulnerable");
}

/// Drains the player damage queue. A player takes only the largest hit of the tick, and is then briefly immune to hits.
/// Damage over time ignores that immunity. Dashing or an invulnerability effect avoids both. With
/// `Mortality::invulnerable`, players are hit as usual but lose no health.
void apply_player_damage(const CombatContext& context, Mortality mortality);

} // namespace totality
