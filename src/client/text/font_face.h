/// One font file, read by HarfBuzz. Lengths are in ems, and y is upward from the baseline.
#pragma once

#include "core/vec.h"

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

struct hb_font_t;

namespace totality {

enum class GlyphId : std::uint32_t {};

struct GlyphBitmap {
    int left = 0; ///< in pixels from the pen, with y downward
    int top = 0;
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> coverage;
};

class FontFace {
public:
    /// A damaged font has no characters.
    explicit FontFace(std::string bytes);
    FontFace(const FontFace&) = delete;
    FontFace& operator=(const FontFace&) = delete;
    ~FontFace();

    /// The font's units in an em, as HarfBuzz reports them.
    static constexpr float units = 2048;

    hb_font_t* handle() const { return font_; }
    std::string_view bytes() const { return bytes_; }
    bool has(char32_t character) const;
    float ascent() const { return ascent_; }
    /// From the lowest descender to the highest ascender.
    float height() const { return height_; }
    float x_height() const { return x_height_; }

    /// `shift` moves it right by a fraction of a pixel.
    GlyphBitmap rasterize(GlyphId glyph, float pixels_per_em, float shift) const;

private:
    std::string bytes_;
    hb_font_t* font_;
    float ascent_ = 0.8F;
    float height_ = 1;
    float x_height_ = 0.5F;
};

} // namespace totality
