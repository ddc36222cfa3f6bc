/// Finding enemies. Every query is exact at any size, names an enemy once, and loses the dead at once.
#pragma once

#include "content/catalog.h"
#include "sim/crowd/enemies.h"

namespace totality {

struct RayHit {
    float distance = 0;
    EnemyHandle enemy;
};

/// The enemies together with their grid, for the part of a tick in which they stand still.
struct Horde {
    const Enemies& enemies;
    const Grid& grid;
    const Catalog<EnemyDef>& defs;

    /// Calls `visit(row)` for each enemy that touches the shape.
    template <class Visit> void within(const Capsule& shape, Visit visit) const {
        grid.for_each_near(shape, [&](std::size_t row) {
            if (touches(shape, enemies.bodies.position(row), enemies.bodies.radius[row]) && enemies.occupied(row))
                visit(row);
        });
    }

    bool any_within(const Capsule& shape) const;

    /// The enemy whose centre is nearest, within `radius`. Ties go to the lower slot. May be none.
    EnemyHandle nearest(Vec2 point, float radius, EnemyHandle except = {}) const;

    /// Every enemy that the ray passes within `margin` of, the first met first.
    void along(const Ray& ray, float margin, std::vector<RayHit>& hits) const;
};

} // namespace totality
