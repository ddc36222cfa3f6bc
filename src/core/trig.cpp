#include "core/trig.h"

namespace totality {

float sine(float angle) {
    float x = wrap_angle(angle);
    if (x > pi / 2) x = pi - x;
    if (x < -pi / 2) x = -pi - x;
    const float s = x * x; // Taylor series to x^11, nested
    return x * (1 - s * (1.0F / 6) *
                        (1 - s * (1.0F / 20) * (1 - s * (1.0F / 42) * (1 - s * (1.0F / 72) * (1 - s * (1.0F / 110))))));
}

float cosine(float angle) {
    return sine(angle + pi / 2);
}

Vec2 unit_vector(float angle) {
    return {cosine(angle), sine(angle)};
}

float angle_of(Vec2 v) {
    const float across = std::abs(v.x);
    const float up = std::abs(v.y);
    if (across == 0 && up == 0) return 0;

    // Reduce to |t| <= tan(pi / 8), where the Taylor series converges quickly.
    float t = std::min(across, up) / std::max(across, up);
    const bool shifted = t > 0.41421356F;
    if (shifted) t = (t - 1) / (t + 1);
    const float s = t * t;
    float angle = t * (1 - s * (1.0F / 3 - s * (1.0F / 5 - s * (1.0F / 7 - s * (1.0F / 9 - s * (1.0F / 11))))));

    if (shifted) angle += pi / 4;
    if (up > across) angle = pi / 2 - angle;
    if (v.x < 0) angle = pi - angle;
    return v.y < 0 ? -angle : angle;
}

float power(float base, int exponent) {
    float result = 1;
    for (; exponent > 0; exponent /= 2, base *= base)
        if (exponent % 2 == 1) result *= base;
    return result;
}

Vec2 turn_toward_exact(Vec2 from, Vec2 to, float max_angle) {
    const Vec2 step = unit_vector(max_angle);
    if (dot(from, to) >= step.x) return to;
    return normalize_or(rotate(from, {step.x, cross(from, to) < 0 ? -step.y : step.y}), to);
}

} // namespace totality
