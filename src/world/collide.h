/// Bodies and rays against the terrain.
#pragma once

#include "world/terrain.h"

namespace totality {

/// Whether a disc touches no blocked tile.
bool fits(const Terrain& terrain, Vec2 centre, float radius, Gait gait = Gait::walks);

/// Whether a disc can go straight from one point to another.
bool walkable(const Terrain& terrain, Vec2 from, Vec2 to, float radius, Gait gait = Gait::walks);

Vec2 slide_along_walls(const Terrain& terrain, Vec2 from, Vec2 step, float radius, Gait gait);

/// Whether a disc is surely too far from any obstacle for a step to meet one.
inline bool is_in_the_clear(const Terrain& terrain, Vec2 from, Vec2 step, float radius) {
    return static_cast<float>(terrain.clearance(tile_at(from)) - 1) >= radius + std::abs(step.x) + std::abs(step.y);
}

/// Where a disc ends up when it tries a step: it slides along what it meets, and passes through nothing.
inline Vec2 slide(const Terrain& terrain, Vec2 from, Vec2 step, float radius, Gait gait = Gait::walks) {
    return is_in_the_clear(terrain, from, step, radius) ? from + step
                                                        : slide_along_walls(terrain, from, step, radius, gait);
}

/// The point itself if a walker can reach it; or else the middle of the nearest tile that one can.
Vec2 nearest_footing(const Terrain& terrain, Vec2 point);

struct Surface {
    float distance = 0;
    Vec3 normal;
};

/// The first obstacle or ground that the ray meets.
std::optional<Surface> cast(const Terrain& terrain, const Ray& ray);

/// The ray, cut short at whatever it meets.
inline Ray clipped(const Terrain& terrain, Ray ray) {
    if (const auto surface = cast(terrain, ray)) ray.length = surface->distance;
    return ray;
}

inline bool in_sight(const Terrain& terrain, Vec3 from, Vec3 to) {
    return !cast(terrain, ray_between(from, to));
}

} // namespace totality
