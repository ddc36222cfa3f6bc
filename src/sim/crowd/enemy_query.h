/// Spatial queries on enemies. Each is exact for any body size, reports an enemy once, and skips removed enemies.
#pragma once

#include "content/catalog.h"
#include "sim/crowd/enemies.h"
#include "sim/crowd/spatial_grid.h"

namespace totality {

struct RayHit {
    float distance = 0;
    EnemyHandle enemy;
};

/// The enemies and their grid. Valid for the part of a tick in which they do not move.
struct EnemyQuery {
    const Enemies& enemies;
    const SpatialGrid& grid;
    const Catalog<EnemyDef>& defs;

    /// Calls `visit(row)` for each enemy that touches the shape.
    template <class Visit> void within(const Capsule& shape, Visit visit) const {
        grid.for_each_near(shape, [&](std::size_t row) {
            if (overlaps_disc(shape, enemies.bodies.position(row), enemies.bodies.radius[row]) && enemies.occupied(row))
                visit(row);
        });
    }

    bool any_within(const Capsule& shape) const;

    /// The enemy whose centre is nearest, within `radius`. Ties go to the lower slot. May be none.
    EnemyHandle nearest(Vec2 point, float radius, EnemyHandle except = {}) const;

    /// Returns the enemy with the lowest `score(row, distance squared)` among those whose centre is within `radius` and
    /// for which `allowed(row)` is true. Ties go to the lower slot. May be none.
    template <class Score, class Allowed>
    EnemyHandle best(Vec2 point, float radius, Score score, Allowed allowed) const {
        EnemyHandle found;
        float best_score = 0;
        grid.for_each_near(disc(point, radius), [&](std::size_t row) {
            const float squared = length_squared(enemies.bodies.position(row) - point);
            if (squared > square(radius) || !enemies.occupied(row)) return;
            const float scored = score(row, squared);
            if ((found && std::pair{scored, enemies.bodies.slot[row]} > std::pair{best_score, found.slot}) ||
                !allowed(row))
                return;
            found = enemies.handle_at(row);
            best_score = scored;
        });
        return found;
    }

    /// Like `best`, with distance as the score.
    template <class Allowed> EnemyHandle nearest_allowed(Vec2 point, float radius, Allowed allowed) const {
        const auto nearness = [](std::size_t, float squared) { return squared; };
        return best(point, radius, nearness, allowed);
    }

    /// Finds every enemy within `margin` of the ray, sorted by distance along it.
    void along(const Ray& ray, float margin, std::vector<RayHit>& hits) const;
};

} // namespace totality
