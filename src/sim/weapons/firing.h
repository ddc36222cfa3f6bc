/// Weapon cooldowns and targeting: decides when a player's weapons fire, and at what.
#pragma once

#include "protocol/command.h"
#include "sim/combat/arena.h"

namespace totality {

/// The primary fires while the button is held and there is enough mana. The others fire whenever they are ready.
void fire_weapons(PlayerId id, const Command& command, const Arena& arena);

/// Throws the player's oldest potion toward the aim point.
void throw_potion(PlayerId id, const Command& command, const Arena& arena);

/// Queues all the shots of one use from the request's position, unless there is no target or the tick's cast limit is
/// reached.
void cast_weapon(const effect::Cast& cast, const Impact& impact, const Arena& arena);

/// Stops the automatic weapons from firing in this tick.
void hold_fire(Player& player);

} // namespace totality
