/// Collision of discs and rays with the terrain.
#pragma once

#include "world/terrain.h"

namespace totality {

/// Whether a disc touches no blocked tile.
bool fits(const Terrain& terrain, Vec2 centre, float radius, Locomotion locomotion = Locomotion::walks);

/// Whether a disc can go straight from one point to another.
bool walkable(const Terrain& terrain, Vec2 from, Vec2 to, float radius, Locomotion locomotion = Locomotion::walks);

/// Returns a disc's position after a step. It slides along obstacles and never tunnels through them.
Vec2 slide(const Terrain& terrain, Vec2 from, Vec2 step, float radius, Locomotion locomotion = Locomotion::walks);

/// Returns the point itself if it is reachable on foot, and otherwise the centre of the nearest reachable tile.
Vec2 nearest_reachable_point(const Terrain& terrain, Vec2 point);

struct TerrainHit {
    float distance = 0;
    Vec3 normal;
};

/// Returns the ray's first hit on an obstacle or the ground.
std::optional<TerrainHit> raycast(const Terrain& terrain, const Ray& ray);

/// Returns the ray, shortened to its first hit.
inline Ray clip_ray(const Terrain& terrain, Ray ray) {
    if (const auto hit = raycast(terrain, ray)) ray.length = hit->distance;
    return ray;
}

inline bool in_sight(const Terrain& terrain, Vec3 from, Vec3 to) {
    return !raycast(terrain, ray_between(from, to));
}

} // namespace totality
