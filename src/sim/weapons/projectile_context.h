/// The references that projectiles need, and their ray test and hit functions.
#pragma once

#include "sim/combat/combat_context.h"
#include "world/terrain.h"

namespace totality {

struct ProjectileContext {
    const Content& content;
    const Terrain& terrain;
    const EnemyQuery& enemy_query;
    std::span<const Player> players;
    Tick now;
    std::vector<RayHit>& ray_hits; ///< scratch memory
    CombatQueues& queues;
    Events& events;

    /// Queues a weapon's effects on an enemy. If `direction` is zero, knockback is away from `from`.
    void hit_enemy(Id<WeaponDef> weapon, const DamageSource& source, float damage, EnemyHandle enemy, Vec2 from,
                   Vec2 direction = {}) const;

    /// Fills `ray_hits` with the enemies that a shot of this radius hits along a ray, nearest first. The radius allows
    /// near misses to hit, but not around a corner.
    void trace(const Ray& ray, float radius, EnemyHandle ignored_enemy) const;
};

} // namespace totality
