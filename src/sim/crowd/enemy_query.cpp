#include "sim/crowd/enemy_query.h"

namespace totality {

bool EnemyQuery::any_within(const Capsule& shape) const {
    bool found = false;
    const auto stop = [](void* context, TcBodyId, std::uint32_t) {
        *static_cast<bool*>(context) = true;
        return false;
    };
    check_crowd(tc_query_capsule(enemies.bodies.crowd(), to_crowd(shape.from), to_crowd(shape.to),
                                 to_crowd_radius(shape.radius), stop, &found));
    return found;
}

EnemyHandle EnemyQuery::nearest(Vec2 point, float radius, EnemyHandle except) const {
    return nearest_allowed(point, radius, [&](std::size_t row) { return enemies.handle_at(row) != except; });
}

void EnemyQuery::along(const Ray& ray, float margin, std::vector<RayHit>& hits) const {
    constexpr float slack = 0.01F; // the 2D test is only a broad phase, so it is conservative
    hits.clear();
    within({ray.origin.xy(), ray.at(ray.length).xy(), margin + slack}, [&](std::size_t row) {
        const Cylinder body{enemies.bodies.position(row), enemies.bodies.radius(row),
                            defs[enemies.at(row).kind].height};
        if (const auto distance = intersect_cylinder(ray, body, margin))
            hits.push_back({*distance, enemies.handle_at(row)});
    });
    std::ranges::sort(hits, {}, [](const RayHit& hit) { return std::pair{hit.distance, hit.enemy.slot}; });
}

} // namespace totality
