/// Applies damage to enemies and players.
#pragma once

#include "sim/combat/arena.h"

namespace totality {

/// Drains the enemy damage queue, rolling critical hits. An enemy is removed at its first fatal hit, so it dies only
/// once.
void apply_hits(const Arena& arena);

/// Queues contact damage from the enemies that touch each player.
void touch_players(std::span<const Player> players, const Horde& horde, const CombatRules& rules,
                   std::vector<Harm>& harms);

enum class Mortality : std::uint8_t { mortal, invulnerable };
constexpr auto names_of(Mortality /*tag*/) {
    return names("mortal", "invulnerable");
}

/// Drains the player damage queue. A player takes only the largest hit of the tick, and is then briefly immune to hits.
/// Damage over time ignores that immunity. Dashing or an invulnerability effect avoids both. With
/// `Mortality::invulnerable`, players are hit as usual but lose no health.
void apply_harms(const Arena& arena, Mortality mortality);

} // namespace totality
