/// Turns a line of text into positioned glyphs: it orders right-to-left text, picks a font for each character, and
/// shapes each run with HarfBuzz. Lengths are in ems of the first font.
#pragma once

#include "client/text/font_library.h"

#include <unordered_map>

namespace totality {

struct ShapedGlyph {
    const FontFace* face;
    GlyphId id;
    Vec2 position; ///< from the left end of the baseline, with y downward
    float scale;   ///< of its face, which makes a fallback's letters about as tall as the first font's
};

struct ShapedLine {
    std::vector<ShapedGlyph> glyphs; ///< from left to right
    float width = 0;
    bool is_complete = true; ///< false while a font that it needs is being downloaded
};

/// Lines are shaped one at a time. Put this before each to give it its paragraph's direction.
std::string_view direction_mark_for(std::string_view paragraph);

class TextShaper {
public:
    /// `faces` are tried in order, before the library's fallbacks. They and the library must outlive this. `language`
    /// is a BCP 47 tag, which chooses among local forms of letters.
    TextShaper(std::vector<const FontFace*> faces, FontLibrary& library, std::string language)
        : faces_(std::move(faces)), library_(&library), language_(std::move(language)) {}

    const FontFace& first_face() const { return *faces_.front(); }
    /// The result is valid until the next call.
    const ShapedLine& shape(std::string_view text);

private:
    struct Run;
    struct TextHash : std::hash<std::string_view> {
        using is_transparent = void; // NOLINT(readability-identifier-naming): the standard's name
    };

    std::vector<Run> runs_of(const std::vector<std::uint32_t>& characters, bool& is_complete) const;
    void shape_run(const std::vector<std::uint32_t>& characters, const Run& run, ShapedLine& line) const;

    std::vector<const FontFace*> faces_;
    FontLibrary* library_;
    std::string language_;
    std::unordered_map<std::string, ShapedLine, TextHash, std::equal_to<>> cache_;
};

} // namespace totality
