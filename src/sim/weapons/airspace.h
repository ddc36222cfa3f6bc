/// What shots fly through, and how they strike.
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
    std::vector<RayHit>& ray_hits; ///< working space
    FightQueues& queues;
    Events& events;

    /// Queues a weapon's effects on an enemy. With no `way`, any knockback is away from `from`.
    void strike(Id<WeaponDef> weapon, const Credit& credit, float damage, EnemyHandle enemy, Vec2 from,
                Vec2 way = {}) const;

    /// Fills `ray_hits` with the enemies that a shot of this radius meets along a ray, the first met first.
    /// The radius forgives a graze, but does not reach round a corner to an enemy that the ray cannot see.
    void trace(const Ray& ray, float radius, EnemyHandle spared) const;
};

} // namespace totality
