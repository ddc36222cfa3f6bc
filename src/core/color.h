/// An sRGB colour with channels from 0 to 1.
#pragma once

#include <cstdint>

namespace totality {

struct Color {
    float r = 1;
    float g = 1;
    float b = 1;

    friend constexpr bool operator==(Color, Color) = default;
    friend constexpr Color operator+(Color x, Color y) { return {x.r + y.r, x.g + y.g, x.b + y.b}; }
    friend constexpr Color operator-(Color x, Color y) { return {x.r - y.r, x.g - y.g, x.b - y.b}; }
    friend constexpr Color operator*(Color x, Color y) { return {x.r * y.r, x.g * y.g, x.b * y.b}; }
    friend constexpr Color operator*(Color x, float k) { return {x.r * k, x.g * k, x.b * k}; }
};

constexpr Color rgb(std::uint32_t hex) {
    const auto channel = [hex](int shift) { return static_cast<float>((hex >> shift) & 0xFFU) / 255; };
    return {channel(16), channel(8), channel(0)};
}

} // namespace totality
