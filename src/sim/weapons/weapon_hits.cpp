#include "sim/weapons/weapon_hits.h"

#include "world/collision.h"

namespace totality {
namespace {

bool is_exposed_to_ray(const TickContext& context, const Ray& ray, EnemyHandle enemy) {
    const std::size_t row = context.enemy_query.enemies.bodies.row_of(enemy);
    const Vec2 centre = context.enemy_query.enemies.bodies.position(row);
    const Vec3 beside = ray.at(
        std::clamp(dot(with_height(centre, ray.origin.z) - ray.origin, ray.direction), 0.0F, ray.length) * 0.999F);
    const Vec2 offset = beside.xy() - centre;
    const float radius = context.enemy_query.enemies.bodies.radius(row);
    return length(offset) <= radius ||
           in_sight(context.terrain, beside, with_height(centre + clamp_length(offset, 0.99F * radius), beside.z));
}

} // namespace

EffectRequest weapon_hit(const WeaponDef& weapon, const DamageSource& source, const ShotInfo& shot, float damage,
                         const Enemies& enemies, EnemyHandle enemy, Vec2 from, Vec2 direction) {
    const Vec2 position = enemies.position(enemy);
    const Vec2 knockback = normalize_or(direction, normalize_or(position - from, Vec2{1, 0}));
    ShotInfo striking = shot;
    striking.direction = knockback;
    return {&weapon.effects, source, enemy, position, knockback, damage, 1, striking, &WeaponChange::effects};
}

void trace_shot(const Ray& ray, float radius, EnemyHandle ignored_enemy, const TickContext& context,
                CombatBudget& budget, std::vector<RayHit>& hits) {
    if (budget.is_out_of_targets()) return hits.clear();
    context.enemy_query.along(ray, radius, hits);
    budget.targets += hits.size();
    std::erase_if(hits, [&](const RayHit& hit) {
        return hit.enemy == ignored_enemy || !is_exposed_to_ray(context, ray, hit.enemy);
    });
}

} // namespace totality
