/// Weapon cooldowns and targeting: decides when a player's weapons fire, and at what.
#pragma once

#include "protocol/command.h"
#include "sim/combat/combat_context.h"

namespace totality {

/// The primary fires while the button is held and there is enough mana. The others fire whenever they are ready.
void fire_weapons(PlayerId id, const Command& command, const CombatContext& context);

/// Throws the player's oldest potion toward the aim point.
void throw_potion(PlayerId id, const Command& command, const CombatContext& context);

/// Queues all the shots of one use from the request's position, unless there is no target or the tick's cast limit is
/// reached.
void cast_weapon(const effect::Cast& cast, const EffectRequest& request, const CombatContext& context);

/// Stops the automatic weapons from firing in this tick.
void hold_fire(Player& player);

} // namespace totality
