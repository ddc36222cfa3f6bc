/// Vector arithmetic and trigonometry, built from + - * / and square roots so that the bits are the same everywhere.
#pragma once

#include "totality_crowd.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numbers>

namespace tc {

using Vec2 = TcVec2;

constexpr float pi = std::numbers::pi_v<float>;

constexpr Vec2 operator+(Vec2 a, Vec2 b) {
    return {a.x + b.x, a.y + b.y};
}
constexpr Vec2 operator-(Vec2 a, Vec2 b) {
    return {a.x - b.x, a.y - b.y};
}
constexpr Vec2 operator*(Vec2 a, float k) {
    return {a.x * k, a.y * k};
}
constexpr bool operator==(Vec2 a, Vec2 b) {
    return a.x == b.x && a.y == b.y;
}
constexpr float dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}
constexpr float length_squared(Vec2 v) {
    return dot(v, v);
}
inline float length(Vec2 v) {
    return std::sqrt(dot(v, v));
}
constexpr Vec2 left_of(Vec2 v) {
    return {-v.y, v.x};
}
constexpr float square(float value) {
    return value * value;
}
constexpr float saturate(float value) {
    return std::min(std::max(value, 0.0F), 1.0F);
}

inline Vec2 normalize_or(Vec2 v, Vec2 fallback) {
    const float squared = length_squared(v);
    return squared > 1e-10F ? v * (1 / std::sqrt(squared)) : fallback;
}

/// False for NaN.
template <class T> constexpr bool in_range(T value, std::type_identity_t<T> low, std::type_identity_t<T> high) {
    return value >= low && value <= high;
}
inline bool is_within(Vec2 v, float limit) {
    return std::abs(v.x) <= limit && std::abs(v.y) <= limit;
}
inline bool is_position(Vec2 v) {
    return is_within(v, TC_MAX_COORDINATE);
}

/// Also turns -0 into 0, because instruction sets disagree about which of the two is the lesser.
constexpr Vec2 clamp_position(Vec2 v) {
    return {std::clamp(v.x, -TC_MAX_COORDINATE, TC_MAX_COORDINATE) + 0.0F,
            std::clamp(v.y, -TC_MAX_COORDINATE, TC_MAX_COORDINATE) + 0.0F};
}

constexpr int floor_to_int(float value) {
    const int truncated = static_cast<int>(value);
    return truncated - (value < static_cast<float>(truncated) ? 1 : 0);
}

/// For a value that is not negative. Unlike `std::lround`, it is not a call.
constexpr int round_to_int(float value) {
    const float raised = value + 0.5F;
    return static_cast<int>(raised);
}

/// Within 1e-5 for an angle of a few turns.
inline float sine(float angle) {
    const float wrapped = angle - 2 * pi * static_cast<float>(floor_to_int(angle / (2 * pi) + 0.5F));
    const float x = std::abs(wrapped) > pi / 2 ? std::copysign(pi, wrapped) - wrapped : wrapped;
    float sum = 1;
    for (const float factor : {1.0F / 110, 1.0F / 72, 1.0F / 42, 1.0F / 20, 1.0F / 6}) sum = 1 - x * x * factor * sum;
    return x * sum;
}

inline Vec2 unit_vector(float angle) {
    return {sine(angle + pi / 2), sine(angle)};
}

struct Capsule {
    Vec2 from;
    Vec2 to;
    float radius;
};

constexpr Capsule disc(Vec2 centre, float radius) {
    return {centre, centre, radius};
}

} // namespace tc
