/// Moves every projectile by one tick and applies its hits. All motion is swept, so nothing tunnels.
#pragma once

#include "protocol/event.h"
#include "sim/combat/combat_budget.h"
#include "sim/tick_context.h"
#include "sim/weapons/projectiles.h"

namespace totality {

/// `ray_hits` and `new_cooldowns` are scratch memory.
void update_projectiles(Projectiles& projectiles, const TickContext& context, CombatBudget& budget,
                        std::vector<EffectRequest>& effects, std::vector<PlayerDamage>& player_damage,
                        std::vector<Capsule>& swept, Events& events, std::vector<RayHit>& ray_hits,
                        std::vector<HitCooldown>& new_cooldowns);

} // namespace totality
