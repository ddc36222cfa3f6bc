#include "client/input/aim.h"

#include "world/collide.h"

namespace totality {

Aim find_aim(const Ray& sight, CameraKind camera, const PlayerView& self, const EnemyColumns& enemies,
             const Content& content, const Terrain& terrain) {
    const Vec3 muzzle = lift(self.position, content.characters[self.character].muzzle_height);
    const bool overhead = camera == CameraKind::overhead;

    Ray ray = sight;
    if (!overhead) {
        ray.origin = sight.at(std::max(dot(muzzle - sight.origin, sight.direction) + 0.5F, 0.0F));
        ray = clipped(terrain, ray);
    }

    std::optional<std::size_t> struck;
    const Vec2 aside = left_of(unit_or(ray.direction.xy(), Vec2{0, 1}));
    for (std::size_t row = 0; row < enemies.size(); ++row) {
        const EnemyDef& def = content.enemies[enemies.kind[row]];
        if (std::abs(dot(enemies.position[row] - ray.origin.xy(), aside)) > def.radius) continue;
        const auto distance = enter(ray, {enemies.position[row], def.radius, def.height}, 0);
        if (!distance) continue;
        ray.length = *distance;
        struck = row;
    }

    if (!overhead) return {ray.at(ray.length), struck.has_value()};
    if (struck)
        return {
            lift(enemies.position[*struck], std::min(muzzle.z, 0.8F * content.enemies[enemies.kind[*struck]].height)),
            true};
    return {sight.at((muzzle.z - sight.origin.z) / std::min(sight.direction.z, -0.01F))};
}

} // namespace totality
