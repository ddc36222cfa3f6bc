/// Applies the effects defined in `content/defs/effect_defs.h`.
#pragma once

#include "sim/combat/blasts.h"
#include "sim/combat/hazards.h"

namespace totality {

/// Drains the effect queue. Damage is queued as enemy damage and casts as shots. Other effects apply immediately.
void apply_effects(std::vector<EffectRequest>& effects, std::span<Player> players, Enemies& enemies,
                   std::vector<Hazard>& hazards, Blasts& blasts, const TickContext& context, CombatBudget& budget,
                   Random& random, std::vector<Shot>& shots, std::vector<Capsule>& swept,
                   std::vector<EnemyDamage>& enemy_damage, std::vector<TriggerEvent>& trigger_events, Events& events);

} // namespace totality
