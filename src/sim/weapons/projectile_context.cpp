#include "sim/weapons/projectile_context.h"

#include "world/collision.h"

namespace totality {
namespace {

bool is_exposed_to_ray(const ProjectileContext& context, const Ray& ray, EnemyHandle enemy) {
    const std::size_t row = context.enemy_query.enemies.rows[enemy.slot];
    const Vec2 centre = context.enemy_query.enemies.bodies.position(row);
    const Vec3 beside = ray.at(
        std::clamp(dot(with_height(centre, ray.origin.z) - ray.origin, ray.direction), 0.0F, ray.length) * 0.999F);
    const Vec2 offset = beside.xy() - centre;
    const float radius = context.enemy_query.enemies.bodies.radius[row];
    return length(offset) <= radius ||
           in_sight(context.terrain, beside, with_height(centre + clamp_length(offset, 0.99F * radius), beside.z));
}

} // namespace

void ProjectileContext::hit_enemy(Id<WeaponDef> weapon, const DamageSource& source, float damage, EnemyHandle enemy,
                                  Vec2 from, Vec2 direction) const {
    const Vec2 position = enemy_query.enemies.position(enemy);
    queues.effects.push_back({&content.weapons[weapon].effects, source, enemy, position,
                              normalize_or(direction, normalize_or(position - from, Vec2{1, 0})), damage});
}

void ProjectileContext::trace(const Ray& ray, float radius, EnemyHandle ignored_enemy) const {
    if (queues.is_over_budget()) return ray_hits.clear();
    enemy_query.along(ray, radius, ray_hits);
    queues.target_count += ray_hits.size();
    std::erase_if(ray_hits, [&](const RayHit& hit) {
        return hit.enemy == ignored_enemy || !is_exposed_to_ray(*this, ray, hit.enemy);
    });
}

} // namespace totality
