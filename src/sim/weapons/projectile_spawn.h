/// Turns queued shots into projectiles or immediate hits.
#pragma once

#include "protocol/event.h"
#include "sim/combat/combat_budget.h"
#include "sim/tick_context.h"
#include "sim/weapons/projectiles.h"

namespace totality {

/// Drains the shot queue. Hitscans, chains and auras hit immediately. The rest become projectiles that first move at
/// the given tick. `ray_hits` is scratch memory.
void spawn_projectiles(std::vector<Shot>& shots, Projectiles& projectiles, Tick spawned_at, const TickContext& context,
                       CombatBudget& budget, std::vector<EffectRequest>& effects, std::vector<Capsule>& swept,
                       Events& events, std::vector<RayHit>& ray_hits);

} // namespace totality
