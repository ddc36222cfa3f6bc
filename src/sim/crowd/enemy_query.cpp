#include "sim/crowd/enemy_query.h"

namespace totality {

bool EnemyQuery::any_within(const Capsule& shape) const {
    bool found = false;
    within(shape, [&](std::size_t) { found = true; });
    return found;
}

EnemyHandle EnemyQuery::nearest(Vec2 point, float radius, EnemyHandle except) const {
    // In a dense horde the answer is close by, so the search starts small and widens.
    for (float searched = std::min(radius, 3.0F);; searched = std::min(radius, searched * 3)) {
        const EnemyHandle found =
            nearest_allowed(point, searched, [&](std::size_t row) { return enemies.handle_at(row) != except; });
        if (found || searched == radius) return found;
    }
}

void EnemyQuery::along(const Ray& ray, float margin, std::vector<RayHit>& hits) const {
    constexpr float slack = 0.01F; // the 2D test is only a broad phase, so it is conservative
    hits.clear();
    within({ray.origin.xy(), ray.at(ray.length).xy(), margin + slack}, [&](std::size_t row) {
        const Cylinder body{enemies.bodies.position(row), enemies.bodies.radius[row],
                            defs[enemies.at(row).kind].height};
        if (const auto distance = intersect_cylinder(ray, body, margin))
            hits.push_back({*distance, enemies.handle_at(row)});
    });
    std::ranges::sort(hits, {}, [](const RayHit& hit) { return std::pair{hit.distance, hit.enemy.slot}; });
}

} // namespace totality
