#include "core/shapes.h"

namespace totality {

std::optional<float> intersect_cylinder(const Ray& ray, const Cylinder& body, float margin) {
    float first = 0;
    float last = ray.length;
    const auto keep_between = [&](float a, float b) {
        first = std::max(first, std::min(a, b));
        last = std::min(last, std::max(a, b));
    };

    const Vec2 offset = body.centre - ray.origin.xy();
    const Vec2 flat = ray.direction.xy();
    const float flat_squared = length_squared(flat);
    const float reach_squared = square(body.radius + margin);
    if (flat_squared > 1e-12F) {
        const float nearest = dot(offset, flat) / flat_squared;
        const float inside = reach_squared - length_squared(offset - flat * nearest);
        if (inside < 0) return std::nullopt;
        const float half = std::sqrt(inside / flat_squared);
        keep_between(nearest - half, nearest + half);
    } else if (length_squared(offset) > reach_squared) {
        return std::nullopt;
    }

    const float below = -margin - ray.origin.z;
    const float above = body.height + margin - ray.origin.z;
    if (std::abs(ray.direction.z) > 1e-6F)
        keep_between(below / ray.direction.z, above / ray.direction.z);
    else if (below > 0 || above < 0)
        return std::nullopt;

    return first <= last ? std::optional{first} : std::nullopt;
}

} // namespace totality
