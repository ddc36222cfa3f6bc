/// The ray test and the hit that projectiles and instant shots share.
#pragma once

#include "sim/combat/combat_budget.h"
#include "sim/tick_context.h"

namespace totality {

/// The request for a weapon's effects on an enemy. If `direction` is zero, knockback is away from `from`.
EffectRequest weapon_hit(const WeaponDef& weapon, const DamageSource& source, const ShotInfo& shot, float damage,
                         const Enemies& enemies, EnemyHandle enemy, Vec2 from, Vec2 direction);

/// Fills `hits` with the enemies that a shot of this radius hits along a ray, nearest first. The radius allows near
/// misses to hit, but not around a corner.
void trace_shot(const Ray& ray, float radius, EnemyHandle ignored_enemy, const TickContext& context,
                CombatBudget& budget, std::vector<RayHit>& hits);

} // namespace totality
