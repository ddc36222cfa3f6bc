/// Draws shaped text into an ImGui draw list. Each glyph is rasterised at the size that it is shown at, when it is
/// first used.
#pragma once

#include "client/render/gl.h"
#include "client/text/text_shaper.h"

#include <deque>

struct ImDrawList;

namespace totality {

class GlyphAtlas {
public:
    struct Pen {
        Vec2 origin;         ///< the left end of the baseline, in the list's coordinates
        float em;            ///< in the same
        float pixel_ratio;   ///< the framebuffer's pixels for each of those
        std::uint32_t color; ///< as ImGui packs it
    };

    void draw(ImDrawList& list, const ShapedLine& line, const Pen& pen);
    /// Call between frames. Starts afresh if many glyphs have piled up.
    void trim();
    /// Call between frames, before any face that it has drawn is destroyed.
    void clear();

private:
    struct Key {
        const FontFace* face;
        GlyphId glyph;
        int size;  ///< in steps of `size_step`
        int shift; ///< in fractions of a pixel

        bool operator==(const Key&) const = default;
    };

    struct KeyHash {
        std::size_t operator()(const Key& key) const;
    };

    struct Entry {
        const gl::Texture* page = nullptr; ///< null for a blank
        Vec2 corner;                       ///< in the page, in pixels
        Vec2 size;
        Vec2 offset; ///< from the pen
    };

    Entry add(const Key& key);

    std::unordered_map<Key, Entry, KeyHash> entries_;
    std::deque<gl::Texture> pages_;
    // The last page is filled in rows.
    int row_left_ = 0;
    int row_top_ = 0;
    int row_height_ = 0;
};

} // namespace totality
