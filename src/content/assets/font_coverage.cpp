#include "content/assets/font_coverage.h"

#include "content/assets/built_in_fonts.h"
#include "core/utf8.h"
#include "schema/read_file.h"

#include <stb_truetype.h>

#include <algorithm>

namespace totality {
namespace {

bool font_has(std::string_view font, char32_t character) {
    const auto* bytes = reinterpret_cast<const unsigned char*>(font.data());
    stbtt_fontinfo info{};
    return !font.empty() && stbtt_InitFont(&info, bytes, stbtt_GetFontOffsetForIndex(bytes, 0)) != 0 &&
           stbtt_FindGlyphIndex(&info, static_cast<int>(character)) != 0;
}

} // namespace

bool FontCoverage::has(char32_t character) {
    if (std::ranges::any_of(own_fonts_, [&](std::string_view font) { return font_has(font, character); })) return true;
    return std::ranges::any_of(fallback_fonts_for(character), [&](std::string_view name) {
        const auto [font, is_new] = built_in_.try_emplace(name);
        if (Diagnostics absent; is_new)
            font->second = read_bytes(built_in_font_file(name), 16 * mebibyte, "a font", absent).value_or("");
        return font->second.empty() || font_has(font->second, character);
    });
}

std::optional<char32_t> FontCoverage::first_missing(std::string_view text) {
    while (!text.empty())
        if (const char32_t character = take_character(text);
            character >= 0x80 && !is_invisible(character) && !has(character))
            return character;
    return std::nullopt;
}

} // namespace totality
