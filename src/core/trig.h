/// Trigonometry built from + - * / alone, so that it gives the same bits under every compiler and C library.
/// Angles are radians, anticlockwise from +x. Results are within 1e-5 for angles within a few turns.
#pragma once

#include "core/vec.h"

#include <numbers>

namespace totality {

constexpr float pi = std::numbers::pi_v<float>;
constexpr float tau = 2 * pi;

constexpr float radians(float degrees) {
    return degrees * (pi / 180);
}

/// The same angle within -pi to pi.
inline float wrap_angle(float angle) {
    return angle - tau * std::floor(angle / tau + 0.5F);
}

float sine(float angle);
float cosine(float angle);

/// The unit vector at `angle`.
Vec2 unit_vector(float angle);

/// The angle of `v`; 0 for the zero vector.
float angle_of(Vec2 v);

/// `base` to a non-negative integer power.
float power(float base, int exponent);

Vec2 turn_toward_exact(Vec2 from, Vec2 to, float max_angle);

/// Turns the unit vector `from` toward the unit vector `to` by at most `max_angle` radians.
inline Vec2 turn_toward(Vec2 from, Vec2 to, float max_angle) {
    // The chord is shorter than the arc by under 11% up to a quarter turn, so small corrections need no sine.
    const float safe_chord = 0.9F * std::min(max_angle, pi / 2);
    return max_angle >= pi || length_squared(to - from) <= square(safe_chord) ? to
                                                                              : turn_toward_exact(from, to, max_angle);
}

} // namespace totality
