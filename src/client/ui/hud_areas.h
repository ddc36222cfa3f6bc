/// Where the HUD's fixed parts lie, so that other things can keep clear of them.
#pragma once

#include "client/ui/canvas_shape.h"

#include <algorithm>
#include <array>

namespace totality {

/// The first boss's health bar. Upright, there is no room between the vitals and the minimap, so it goes above them.
inline Box boss_bar_box(const CanvasShape& shape) {
    const float beside = shape.is_portrait() ? 190.0F : shape.is_compact() ? 650.0F : 600.0F;
    return Box::centred_at({shape.is_portrait() ? -75.0F : 0, shape.extent.y - (shape.is_portrait() ? 106.0F : 30.0F)},
                           {std::clamp(2 * shape.extent.x - beside, 200.0F, 520.0F), 11});
}

inline Box badges_box(const CanvasShape& shape) {
    const Vec2 low = shape.bounds().low;
    return {low + Vec2{16, 20}, {std::min(low.x + 346, -50.0F), low.y + 102}};
}

/// For one player: the badges, the dial and clock, the counters, the vitals, the minimap, and the boss's bar and name.
inline std::array<Box, 6> hud_areas(const CanvasShape& shape) {
    const auto [low, high] = shape.bounds();
    const Box bar = boss_bar_box(shape);
    return {{badges_box(shape),
             {{-46, low.y}, {46, low.y + 118}},
             {{high.x - 190, low.y}, {high.x, low.y + 122}},
             {{low.x, high.y - 80}, {low.x + 310, high.y}},
             {high - Vec2{192, 192}, high},
             {bar.low - Vec2{0, 42}, bar.high}}};
}

} // namespace totality
