/// Builds each `Glyph` from quads that fit the unit circle.
#pragma once

#include "content/defs/visual_def.h"
#include "core/vec.h"

#include <array>

namespace totality {

struct GlyphStyle {
    Glyph shape = Glyph::disc;
    int points = 5;
    float width = 0.12F; ///< of its lines

    auto operator<=>(const GlyphStyle&) const = default;
};

struct GlyphQuad {
    std::array<Vec2, 4> corners;
    float near = 1; ///< the opacity of the first two corners
    float far = 1;
};

/// Empty for a glow and a disc, which are spots.
std::vector<GlyphQuad> glyph_quads(const GlyphStyle& style);

} // namespace totality
