/// A rectangle on the canvas. Canvas units run from the centre of the window, y down. `canvas_shape.h` says how many
/// are visible.
#pragma once

#include "core/vec.h"

#include <utility>

namespace totality {

struct Box {
    Vec2 low;
    Vec2 high;

    static constexpr Box centred_at(Vec2 centre, Vec2 size) { return {centre - size / 2, centre + size / 2}; }
    constexpr Vec2 centre() const { return (low + high) / 2; }
    constexpr Vec2 size() const { return high - low; }
    constexpr Box grown(float by) const { return {low - Vec2{by, by}, high + Vec2{by, by}}; }
    constexpr Box moved(Vec2 by) const { return {low + by, high + by}; }

    // Each of these removes a strip from one side, and returns the strip.
    constexpr Box cut_top(float height) { return {{low.x, std::exchange(low.y, low.y + height)}, {high.x, low.y}}; }
    constexpr Box cut_left(float width) { return {{std::exchange(low.x, low.x + width), low.y}, {low.x, high.y}}; }
    constexpr Box cut_bottom(float height) {
        high.y -= height;
        return {{low.x, high.y}, {high.x, high.y + height}};
    }
    constexpr Box cut_right(float width) {
        high.x -= width;
        return {{high.x, low.y}, {high.x + width, high.y}};
    }

    constexpr bool contains(Vec2 point) const {
        return point.x >= low.x && point.x < high.x && point.y >= low.y && point.y < high.y;
    }
};

} // namespace totality
