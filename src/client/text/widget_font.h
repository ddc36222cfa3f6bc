/// The font of Dear ImGui's own widgets. ImGui bakes every glyph in advance, so it is baked again whenever text
/// needs a character that it lacks.
#pragma once

#include "client/text/font_library.h"

#include <set>

namespace totality {

class WidgetFont {
public:
    /// `size` is in logical pixels. If it is 0, there are no widgets, and ImGui gets its smallest font.
    explicit WidgetFont(float size) : size_(size) {}

    /// The text's characters can be drawn from the next frame on.
    void require(std::string_view text);
    /// Call between frames. Returns whether ImGui's atlas has changed.
    bool bake(FontLibrary& library, float pixel_ratio);

private:
    float size_;
    float baked_ratio_ = 0; ///< 0 if it must be baked
    std::set<char32_t> extra_;
};

} // namespace totality
