/// A rectangle on the canvas. Canvas units run from the centre of the window, y down, with at least 1120 by 720
/// visible.
#pragma once

#include "core/vec.h"

namespace totality {

struct Box {
    Vec2 low;
    Vec2 high;

    static constexpr Box centred_at(Vec2 centre, Vec2 size) { return {centre - size / 2, centre + size / 2}; }
    constexpr Vec2 centre() const { return (low + high) / 2; }
    constexpr Vec2 size() const { return high - low; }
    constexpr Box grown(float by) const { return {low - Vec2{by, by}, high + Vec2{by, by}}; }
    constexpr Box moved(Vec2 by) const { return {low + by, high + by}; }
    constexpr bool contains(Vec2 point) const {
        return point.x >= low.x && point.x < high.x && point.y >= low.y && point.y < high.y;
    }
};

} // namespace totality
