/// Weapon cooldowns and targeting: decides when a player's weapons fire, and at what.
#pragma once

#include "protocol/command.h"
#include "protocol/event.h"
#include "sim/combat/combat_budget.h"
#include "sim/tick_context.h"

namespace totality {

/// The primary fires while the button is held and there is enough mana. The others fire whenever they are ready.
void fire_weapons(Player& player, PlayerId id, const Command& command, const TickContext& context, Random& random,
                  std::vector<Shot>& shots, std::vector<TriggerEvent>& trigger_events, Events& events);

/// Throws the player's oldest potion toward the aim point.
void throw_potion(Player& player, PlayerId id, const Command& command, const Content& content, Tick now, Random& random,
                  std::vector<Shot>& shots, Events& events);

/// Queues all the shots of one use from the request's position, unless there is no target or the tick's cast limit is
/// reached.
void cast_weapon(const effect::Cast& cast, const EffectRequest& request, const TickContext& context,
                 CombatBudget& budget, Random& random, std::vector<Shot>& shots, Events& events);

/// Stops the automatic weapons from firing in this tick.
void hold_fire(Player& player);

} // namespace totality
