/// The references that projectiles need, and their ray test and hit functions.
#pragma once

#include "sim/combat/arena.h"
#include "world/terrain.h"

namespace totality {

struct Airspace {
    const Content& content;
    const Terrain& terrain;
    const Horde& horde;
    std::span<const Player> players;
    Tick now;
    std::vector<RayHit>& ray_hits; ///< scratch memory
    FightQueues& queues;
    Events& events;

    /// Queues a weapon's effects on an enemy. If `direction` is zero, knockback is away from `from`.
    void strike(Id<WeaponDef> weapon, const Credit& credit, float damage, EnemyHandle enemy, Vec2 from,
                Vec2 way = {}) const;

    /// Fills `ray_hits` with the enemies that a shot of this radius hits along a ray, nearest first. The radius allows
    /// near misses to hit, but not around a corner.
    void trace(const Ray& ray, float radius, EnemyHandle spared) const;
};

} // namespace totality
