/// Collision shapes and intersection tests.
#pragma once

#include "core/vec.h"

#include <optional>

namespace totality {

/// All points within `radius` of the segment from `from` to `to`. It is a disc when the two are equal.
struct Capsule {
    Vec2 from;
    Vec2 to;
    float radius = 0;
};

constexpr Capsule disc(Vec2 centre, float radius) {
    return {centre, centre, radius};
}

/// An upright cylinder with its base on the ground.
struct Cylinder {
    Vec2 centre;
    float radius = 0;
    float height = 0;
};

struct Ray {
    Vec3 origin;
    Vec3 direction; ///< unit length
    float length = 0;

    constexpr Vec3 at(float travelled) const { return origin + direction * travelled; }
};

inline Ray ray_between(Vec3 from, Vec3 to) {
    return {from, normalize_or(to - from, Vec3{1, 0, 0}), distance(from, to)};
}

/// The point of the capsule's segment nearest to `point`.
constexpr Vec2 closest_point_on_axis(const Capsule& capsule, Vec2 point) {
    const Vec2 along = capsule.to - capsule.from;
    const float squared = length_squared(along);
    return squared > 0 ? capsule.from + along * saturate(dot(point - capsule.from, along) / squared) : capsule.from;
}

constexpr bool overlaps_disc(const Capsule& capsule, Vec2 centre, float radius) {
    return length_squared(centre - closest_point_on_axis(capsule, centre)) <= square(capsule.radius + radius);
}

/// Treats the capsule as a box with square ends.
inline bool box_overlaps_disc(const Capsule& box, Vec2 centre, float radius) {
    const Vec2 ahead = normalize_or(box.to - box.from, Vec2{1, 0});
    const float along = dot(centre - box.from, ahead);
    const float beyond = std::max({-along, along - distance(box.from, box.to), 0.0F});
    const float beside = std::max(std::abs(dot(centre - box.from, left_of(ahead))) - box.radius, 0.0F);
    return square(beyond) + square(beside) <= square(radius);
}

/// The distance along the ray at which it first comes within `margin` of the body; 0 if it starts there.
std::optional<float> intersect_cylinder(const Ray& ray, const Cylinder& body, float margin);

/// An axis-aligned rectangle on the ground.
struct Rect {
    Vec2 low;
    Vec2 high;

    constexpr Vec2 centre() const { return (low + high) / 2; }
    constexpr Vec2 size() const { return high - low; }
    constexpr Rect expanded(float margin) const { return {low - Vec2{margin, margin}, high + Vec2{margin, margin}}; }
    constexpr bool contains(Vec2 point) const {
        return point.x >= low.x && point.x < high.x && point.y >= low.y && point.y < high.y;
    }
    friend constexpr bool operator==(Rect, Rect) = default;
};

} // namespace totality
