/// Cooldowns and targeting: when a player's weapons are used, and at what.
#pragma once

#include "protocol/command.h"
#include "sim/combat/arena.h"

namespace totality {

/// The primary is used while the fire button is held and mana lasts; the others whenever they are ready.
void fire_weapons(PlayerId id, const Command& command, const Arena& arena);

/// The oldest on the belt, toward the aim point.
void throw_potion(PlayerId id, const Command& command, const Arena& arena);

/// Queues every shot of one use from where the impact is, unless it has no target or the tick has had its fill of
/// casts.
void cast_weapon(const effect::Cast& cast, const Impact& impact, const Arena& arena);

/// Keeps the automatic weapons from being used in this tick.
void hold_fire(Player& player);

} // namespace totality
