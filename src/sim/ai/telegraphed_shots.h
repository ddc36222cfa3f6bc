/// Enemy attacks with instant-hit weapons. There is no projectile to dodge, so each shot is telegraphed on the ground
/// during the wind-up, and hits exactly the telegraphed shape.
#pragma once

#include "sim/ai/attack_actions.h"

namespace totality {

/// Telegraphs every shot of the salvo. `shot` is one of them, before the fire pattern rotates it.
void telegraph_shots(const Attacker& attacker, const Shot& shot, const TickContext& context, Random& random);

/// Applies and removes the telegraphs whose time has come. The action finishes when none is left.
ActionStatus fire_telegraphed_shots(const Attacker& attacker, const Shot& shot, const TickContext& context,
                                    std::vector<PlayerDamage>& player_damage, Events& events);

} // namespace totality
