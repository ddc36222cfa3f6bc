#include "client/ui/canvas_shape.h"

namespace totality {
namespace {

/// Logical pixels for each canvas unit. Below this, small text cannot be read, nor a control touched.
constexpr float min_readable_scale = 0.75F;

Vec2 size_in_pixels(Size window) {
    return {static_cast<float>(window.width), static_cast<float>(window.height)};
}

float wide_scale(Vec2 window) {
    return std::min(window.x / 1120, window.y / 720);
}

} // namespace

CanvasShape wide_shape(Size window) {
    return {Form::wide, size_in_pixels(window) / (2 * wide_scale(size_in_pixels(window)))};
}

CanvasShape canvas_shape(Size window, bool may_be_touched) {
    const Vec2 pixels = size_in_pixels(window);
    if (wide_scale(pixels) >= min_readable_scale || (!may_be_touched && pixels.x >= pixels.y))
        return wide_shape(window);

    // The shorter side has from 440 to 520 units.
    const float shorter = std::min(pixels.x, pixels.y);
    const Vec2 size = pixels / std::clamp(min_readable_scale, shorter / 520, shorter / 440);
    constexpr float min_landscape_width = 760;
    return {size.x >= min_landscape_width ? Form::landscape : Form::portrait, size / 2};
}

} // namespace totality
