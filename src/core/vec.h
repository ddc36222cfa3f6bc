/// Vectors in metres. The ground is the x-y plane and z points up.
#pragma once

#include <algorithm>
#include <cmath>

namespace totality {

struct Vec2 {
    float x = 0;
    float y = 0;

    friend constexpr bool operator==(Vec2, Vec2) = default;
    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
    friend constexpr Vec2 operator*(Vec2 a, float k) { return {a.x * k, a.y * k}; }
    friend constexpr Vec2 operator/(Vec2 a, float k) { return {a.x / k, a.y / k}; }
    constexpr Vec2& operator+=(Vec2 b) { return *this = *this + b; }
    constexpr Vec2& operator-=(Vec2 b) { return *this = *this - b; }
};

struct Vec3 {
    float x = 0;
    float y = 0;
    float z = 0;

    constexpr Vec2 xy() const { return {x, y}; }
    friend constexpr bool operator==(Vec3, Vec3) = default;
    friend constexpr Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend constexpr Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend constexpr Vec3 operator-(Vec3 a) { return {-a.x, -a.y, -a.z}; }
    friend constexpr Vec3 operator*(Vec3 a, float k) { return {a.x * k, a.y * k, a.z * k}; }
    friend constexpr Vec3 operator/(Vec3 a, float k) { return {a.x / k, a.y / k, a.z / k}; }
    constexpr Vec3& operator+=(Vec3 b) { return *this = *this + b; }
};

constexpr Vec3 with_height(Vec2 ground, float height) {
    return {ground.x, ground.y, height};
}
constexpr float square(float value) {
    return value * value;
}
constexpr float saturate(float value) {
    return std::clamp(value, 0.0F, 1.0F);
}
constexpr float dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}
constexpr float dot(Vec3 a, Vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}
constexpr float cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}
constexpr Vec3 cross(Vec3 a, Vec3 b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

/// A quarter turn anticlockwise.
constexpr Vec2 left_of(Vec2 v) {
    return {-v.y, v.x};
}

/// Turns `v` by the angle whose cosine and sine are `turn`.
constexpr Vec2 rotate(Vec2 v, Vec2 turn) {
    return v * turn.x + left_of(v) * turn.y;
}

template <class T> constexpr T mix(T from, T to, float fraction) {
    return from + (to - from) * fraction;
}

/// 0 at or before `from`, 1 at or past `to`, eased between. `from` may be the greater.
constexpr float smoothstep(float from, float to, float value) {
    const float t = saturate((value - from) / (to - from));
    return t * t * (3 - 2 * t);
}

template <class V> constexpr float length_squared(V v) {
    return dot(v, v);
}
template <class V> float length(V v) {
    return std::sqrt(dot(v, v));
}
template <class V> float distance(V a, V b) {
    return length(b - a);
}

/// The unit vector along `v`, or `fallback` where `v` is too short to have a direction.
template <class V> V normalize_or(V v, V fallback) {
    const float squared = length_squared(v);
    return squared > 1e-10F ? v * (1 / std::sqrt(squared)) : fallback;
}

template <class V> V clamp_length(V v, float max_length) {
    const float squared = length_squared(v);
    return squared > max_length * max_length ? v * (max_length / std::sqrt(squared)) : v;
}

} // namespace totality
