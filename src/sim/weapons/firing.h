/// Weapon cooldowns and targeting: decides when a player's weapons fire, and at what.
#pragma once

#include "protocol/command.h"
#include "protocol/event.h"
#include "sim/combat/combat_budget.h"
#include "sim/combat/trigger_events.h"
#include "sim/tick_context.h"

namespace totality {

/// Whether the weapon's condition holds.
bool is_in_use(const Player& player, const HeldWeapon& held, const Content& content);

/// The primary fires while the button is held and there is enough mana. The others fire whenever they are ready.
void fire_weapons(Player& player, PlayerId id, const Command& command, const TickContext& context,
                  const BeforeTriggers& before, Random& random, std::vector<Shot>& shots,
                  std::vector<TriggerEvent>& trigger_events, Events& events);

/// Throws the player's oldest potion toward the aim point.
void throw_potion(Player& player, PlayerId id, const Command& command, const Content& content, Tick now, Random& random,
                  std::vector<Shot>& shots, Events& events);

/// A shooter at a point, at the height of the player's muzzle. Its source and reach are left unset.
Shooter shooter_at(Vec2 point, Vec2 direction, const Player& player, const Content& content);

/// Queues all the shots of one use at once. Returns false if it needs a target and finds none.
bool fire_once(Shot shot, const FiringStyle& style, const TickContext& context, Random& random,
               std::vector<Shot>& shots, Events& events);

/// Stops the automatic weapons from firing in this tick.
void hold_fire(Player& player);

} // namespace totality
