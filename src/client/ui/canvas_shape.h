/// How big the canvas is in its own units, and which of a screen's layouts suits it.
#pragma once

#include "client/ui/box.h"
#include "client/window/window.h"

namespace totality {

/// The wide layouts are drawn on 1120 by 720 units, scaled to fit. The other two are compact, for phones: they fill
/// whatever room there is, and scroll if that is too little.
enum class Form : std::uint8_t { wide, portrait, landscape };

/// The least size of a control in a compact layout, in canvas units. It comes to at least 44 CSS pixels.
constexpr float touch_size = 60;

struct CanvasShape {
    Form form = Form::wide;
    Vec2 extent{560, 360}; ///< half of the size

    Box bounds() const { return {-extent, extent}; }
    bool is_compact() const { return form != Form::wide; }
    bool is_portrait() const { return form == Form::portrait; }

    bool operator==(const CanvasShape&) const = default;
};

CanvasShape wide_shape(Size window);

/// `window` is in logical pixels. A small window is compact if it is upright, or if `may_be_touched`.
CanvasShape canvas_shape(Size window, bool may_be_touched);

/// Converts screen coordinates (-1 to 1, y up) to canvas units.
inline Vec2 to_canvas(Vec2 screen, Vec2 extent) {
    return {screen.x * extent.x, -screen.y * extent.y};
}

} // namespace totality
