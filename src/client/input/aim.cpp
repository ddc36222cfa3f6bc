#include "client/input/aim.h"

#include "world/collision.h"

namespace totality {

Aim find_aim(const Ray& camera_ray, CameraKind camera, const PlayerView& self, const EnemyColumns& enemies,
             const Content& content, const Terrain& terrain) {
    const Vec3 muzzle = with_height(self.position, content.characters[self.character].muzzle_height);
    const bool overhead = camera == CameraKind::overhead;

    Ray ray = camera_ray;
    if (!overhead) {
        ray.origin = camera_ray.at(std::max(dot(muzzle - camera_ray.origin, camera_ray.direction) + 0.5F, 0.0F));
        ray = clip_ray(terrain, ray);
    }

    std::optional<std::size_t> hit_row;
    const Vec2 lateral = left_of(normalize_or(ray.direction.xy(), Vec2{0, 1}));
    for (std::size_t row = 0; row < enemies.size(); ++row) {
        const EnemyDef& def = content.enemies[enemies.kind[row]];
        if (std::abs(dot(enemies.position[row] - ray.origin.xy(), lateral)) > def.radius) continue;
        const auto distance = intersect_cylinder(ray, {enemies.position[row], def.radius, def.height}, 0);
        if (!distance) continue;
        ray.length = *distance;
        hit_row = row;
    }

    if (!overhead) return {ray.at(ray.length), hit_row.has_value()};
    if (hit_row)
        return {with_height(enemies.position[*hit_row],
                            std::min(muzzle.z, 0.8F * content.enemies[enemies.kind[*hit_row]].height)),
                true};
    return {camera_ray.at((muzzle.z - camera_ray.origin.z) / std::min(camera_ray.direction.z, -0.01F))};
}

} // namespace totality
