/// Steering behaviours: seek + orbit + weave. The crowd step adds separation.
#pragma once

#include "content/defs/enemy_def.h"
#include "core/trig.h"
#include "core/vec.h"

namespace totality {

/// Returns the desired velocity, as a fraction of top speed. `via` is the next point on the route to `target`. `side`
/// is the body's orbit direction: about 1 or -1.
inline Vec2 steer(Vec2 position, Vec2 target, Vec2 via, const Movement& movement, float side) {
    if (via != target) return normalize_or(via - position, Vec2{});
    const float dist = distance(position, target);
    if (dist < 1e-4F) return {};

    const Vec2 toward = (target - position) / dist;
    const float off_ring = dist - movement.ring;
    const float seek = movement.ring > 0 ? std::clamp(off_ring, -1.0F, 1.0F) : 1;
    float lateral = movement.orbit * side * saturate(1 - std::abs(off_ring) / movement.orbit_width);
    if (movement.weave > 0) lateral += movement.weave * side * sine(dist);
    return (toward * seek + left_of(toward) * lateral) / std::sqrt(std::max(square(seek) + square(lateral), 1.0F));
}

} // namespace totality
