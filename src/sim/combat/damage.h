/// Health lost, by enemies and by players.
#pragma once

#include "protocol/event.h"
#include "sim/crowd/queries.h"
#include "sim/players/player.h"

namespace totality {

/// Rolls criticals and takes health. An enemy is gone at its first fatal hit, so many hits make one death.
void apply_hits(std::span<const Hit> hits, Enemies& enemies, std::span<Player> players, Tick now, Random& random,
                std::vector<Death>& deaths, std::vector<Happening>& happenings, Events& events);

/// Queues the touch damage of the enemies that touch each player.
void touch_players(std::span<const Player> players, const Horde& horde, const CombatRules& rules,
                   std::vector<Harm>& harms);

enum class Mortality : std::uint8_t { mortal, invulnerable };
constexpr auto names_of(Mortality /*tag*/) {
    return names("mortal", "invulnerable");
}

/// A player takes the hardest hit of the tick, and then a moment's mercy. Damage over time ignores mercy; a dash
/// avoids both. The invulnerable are hit like anyone, but lose nothing.
void apply_harms(std::span<const Harm> harms, std::span<Player> players, const CombatRules& rules, Mortality mortality,
                 Tick now, std::vector<Happening>& happenings, Events& events);

} // namespace totality
