/// What game modes commonly do with the party: find who is at an object, and move everyone to another level.
#pragma once

#include "sim/modes/mode_enemies.h"
#include "sim/modes/mode_loot.h"

namespace totality {

/// The nearest player, if alive and within interaction range of the position.
PlayerId player_at(std::span<const Player> players, Vec2 position, const InteractableRules& rules);

/// Advances an interactable's activation by one tick. Returns the player who activated it in this tick, if any.
PlayerId update_activation(Interactable& interactable, std::span<const Player> players, const InteractableRules& rules);

void attract_all_gems(std::span<Player> players);

/// Moves the party to another floor or level. Gems and precious pickups come along. Enemies, other pickups, barrels
/// and shrines are removed.
void move_party_to(Vec2 start, std::span<Player> players, ModeEnemies& enemies, ModeLoot& loot);

} // namespace totality
