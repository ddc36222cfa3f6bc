/// Health lost, by enemies and by players.
#pragma once

#include "sim/combat/arena.h"

namespace totality {

/// Drains the hits: rolls criticals and takes health. An enemy is gone at its first fatal hit, so many hits make one
/// death.
void apply_hits(const Arena& arena);

/// Queues the touch damage of the enemies that touch each player.
void touch_players(std::span<const Player> players, const Horde& horde, const CombatRules& rules,
                   std::vector<Harm>& harms);

enum class Mortality : std::uint8_t { mortal, invulnerable };
constexpr auto names_of(Mortality /*tag*/) {
    return names("mortal", "invulnerable");
}

/// Drains the harms. A player takes the hardest hit of the tick, and then a moment's mercy. Damage over time ignores
/// mercy; a dash or a veil avoids both. The invulnerable are hit like anyone, but lose nothing.
void apply_harms(const Arena& arena, Mortality mortality);

} // namespace totality
