/// Spatial queries on enemies. Each is exact for any body size, reports an enemy once, and skips removed enemies.
#pragma once

#include "content/catalog.h"
#include "sim/crowd/enemies.h"

namespace totality {

struct RayHit {
    float distance = 0;
    EnemyHandle enemy;
};

/// A visitor may damage, knock back or remove enemies, but not spawn or move one.
struct EnemyQuery {
    const Enemies& enemies;
    const Catalog<EnemyDef>& defs;

    /// Calls `visit(row)` for each enemy that touches the shape.
    template <class Visit> void within(const Capsule& shape, Visit visit) const {
        const auto call = [](void* context, TcBodyId, std::uint32_t row) {
            (*static_cast<Visit*>(context))(std::size_t{row});
            return true;
        };
        check_crowd(tc_query_capsule(enemies.bodies.crowd(), to_crowd(shape.from), to_crowd(shape.to),
                                     to_crowd_radius(shape.radius), call, &visit));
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
        within(disc(point, radius), [&](std::size_t row) {
            const float squared = length_squared(enemies.bodies.position(row) - point);
            if (squared > square(radius)) return;
            const float scored = score(row, squared);
            if ((found && std::pair{scored, enemies.bodies.slot(row)} > std::pair{best_score, found.slot}) ||
                !allowed(row))
                return;
            found = enemies.handle_at(row);
            best_score = scored;
        });
        return found;
    }

    /// Like `best`, with distance as the score.
    template <class Allowed> EnemyHandle nearest_allowed(Vec2 point, float radius, Allowed allowed) const {
        const auto call = [](void* context, TcBodyId, std::uint32_t row) -> bool {
            return (*static_cast<Allowed*>(context))(std::size_t{row});
        };
        TcHit hit{};
        check_crowd(
            tc_query_nearest(enemies.bodies.crowd(), to_crowd(point), to_crowd_radius(radius), call, &allowed, &hit));
        return from_crowd(hit.id);
    }

    /// Finds every enemy within `margin` of the ray, sorted by distance along it.
    void along(const Ray& ray, float margin, std::vector<RayHit>& hits) const;
};

} // namespace totality
