/// Applies damage to enemies and players.
#pragma once

#include "protocol/event.h"
#include "sim/combat/trigger_events.h"
#include "sim/tick_context.h"

namespace totality {

/// Drains the enemy damage queue, rolling critical hits and adding to the players' damage totals. An enemy is removed
/// at its first fatal hit, so it dies only once.
void apply_enemy_damage(std::vector<EnemyDamage>& enemy_damage, Enemies& enemies, std::span<Player> players,
                        const TickContext& context, const BeforeTriggers& before, Random& random,
                        std::vector<Death>& deaths, std::vector<TriggerEvent>& trigger_events, Events& events);

/// Queues contact damage from the enemies that touch each player.
void queue_contact_damage(std::span<const Player> players, const EnemyQuery& enemy_query, const CombatRules& rules,
                          std::vector<PlayerDamage>& player_damage);

enum class Mortality : std::uint8_t { mortal, invulnerable };
constexpr auto names_of(Mortality /*tag*/) {
    return names("mortal", "invulnerable");
}

/// Drains the player damage queue, but for what triggers add to it. A player takes only the largest hit of the tick,
/// and is then briefly immune to hits. Damage over time ignores that immunity. Dashing or an invulnerability effect
/// avoids both. With `Mortality::invulnerable`, players are hit as usual but lose no health.
void apply_player_damage(std::vector<PlayerDamage>& player_damage, std::span<Player> players, Mortality mortality,
                         const TickContext& context, const BeforeTriggers& before,
                         std::vector<TriggerEvent>& trigger_events, Events& events);

} // namespace totality
