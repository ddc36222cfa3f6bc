#include "sim/weapons/airspace.h"

#include "world/collide.h"

namespace totality {
namespace {

bool exposed(const Airspace& air, const Ray& ray, EnemyHandle enemy) {
    const std::size_t row = air.horde.enemies.rows[enemy.slot];
    const Vec2 centre = air.horde.enemies.bodies.position(row);
    const Vec3 beside =
        ray.at(std::clamp(dot(lift(centre, ray.origin.z) - ray.origin, ray.direction), 0.0F, ray.length) * 0.999F);
    const Vec2 offset = beside.xy() - centre;
    const float radius = air.horde.enemies.bodies.radius[row];
    return length(offset) <= radius ||
           in_sight(air.terrain, beside, lift(centre + cap_length(offset, 0.99F * radius), beside.z));
}

} // namespace

void Airspace::strike(Id<WeaponDef> weapon, const Credit& credit, float damage, EnemyHandle enemy, Vec2 from,
                      Vec2 way) const {
    const Vec2 at = horde.enemies.position(enemy);
    queues.impacts.push_back(
        {&content.weapons[weapon].effects, credit, enemy, at, unit_or(way, unit_or(at - from, Vec2{1, 0})), damage});
}

void Airspace::trace(const Ray& ray, float radius, EnemyHandle spared) const {
    if (queues.is_spent()) return ray_hits.clear();
    horde.along(ray, radius, ray_hits);
    queues.reached += ray_hits.size();
    std::erase_if(ray_hits, [&](const RayHit& hit) { return hit.enemy == spared || !exposed(*this, ray, hit.enemy); });
}

} // namespace totality
