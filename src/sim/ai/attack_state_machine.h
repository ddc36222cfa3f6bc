/// The enemy attack state machine: wind-up, action, recovery, cooldown. An enemy runs one attack at a time.
#pragma once

#include "sim/ai/attack_actions.h"

namespace totality {

/// Starts, advances and ends every enemy's attack. A freeze or a stun cancels an attack and removes its telegraphs.
void update_attacks(AiStates& ai_states, Enemies& enemies, const TickContext& context, Random& random,
                    std::vector<Shot>& shots, std::vector<PlayerDamage>& player_damage,
                    std::vector<StatusRequest>& buffs, std::vector<Teleport>& teleports, Events& events);

} // namespace totality
