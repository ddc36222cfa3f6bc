#include "content/assets/font_coverage.h"

#include "content/assets/built_in_fonts.h"
#include "core/utf8.h"
#include "schema/read_file.h"

#include <algorithm>

namespace totality {
namespace {

/// Reads a font's character map. A mod's font may be damaged, so whatever lies past its end is 0.
struct CharacterMap {
    std::string_view font;

    std::uint32_t number(std::uint64_t at, std::size_t bytes) const {
        std::uint32_t value = 0;
        for (std::size_t i = 0; i < bytes && at + bytes <= font.size(); ++i)
            value = value << 8U | static_cast<unsigned char>(font[static_cast<std::size_t>(at) + i]);
        return value;
    }

    /// Format 4 has four arrays, with an element for each range of characters.
    bool segments_have(std::uint64_t table, char32_t character) const {
        const std::uint64_t array_size = number(table + 6, 2);
        for (std::uint64_t at = table + 14; at < table + 14 + array_size; at += 2) {
            if (number(at, 2) < character) continue;
            const std::uint64_t first = number(at + array_size + 2, 2);
            const std::uint64_t offset_at = at + 3 * array_size + 2;
            const std::uint32_t offset = number(offset_at, 2);
            return first <= character && (offset == 0 || number(offset_at + offset + 2 * (character - first), 2) != 0);
        }
        return false;
    }

    /// Format 12.
    bool groups_have(std::uint64_t table, char32_t character) const {
        const std::uint64_t end =
            std::min<std::uint64_t>(table + 16 + 12 * std::uint64_t{number(table + 12, 4)}, font.size());
        for (std::uint64_t at = table + 16; at < end; at += 12)
            if (character <= number(at + 4, 4)) return number(at, 4) <= character;
        return false;
    }

    bool has(char32_t character) const {
        constexpr std::uint32_t cmap_tag = 0x636D6170;
        constexpr std::uint32_t max_subtables = 16;
        const std::uint64_t header = font.starts_with("ttcf") ? number(12, 4) : 0; // a collection's first font
        std::uint64_t cmap = 0;
        for (std::uint64_t i = 0; cmap == 0 && i < number(header + 4, 2); ++i)
            if (number(header + 12 + 16 * i, 4) == cmap_tag) cmap = number(header + 20 + 16 * i, 4);
        for (std::uint64_t i = 0; cmap != 0 && i < std::min(number(cmap + 2, 2), max_subtables); ++i) {
            const std::uint64_t table = cmap + number(cmap + 8 + 8 * i, 4);
            const std::uint32_t format = number(table, 2);
            if ((format == 4 && segments_have(table, character)) || (format == 12 && groups_have(table, character)))
                return true;
        }
        return false;
    }
};

} // namespace

bool FontCoverage::has(char32_t character) {
    if (std::ranges::any_of(own_fonts_, [&](std::string_view font) { return CharacterMap{font}.has(character); }))
        return true;
    return std::ranges::any_of(fallback_fonts_for(character), [&](std::string_view name) {
        const auto [font, is_new] = built_in_.try_emplace(name);
        if (Diagnostics absent; is_new)
            font->second = read_bytes(built_in_font_file(name), 16 * mebibyte, "a font", absent).value_or("");
        return font->second.empty() || CharacterMap{font->second}.has(character);
    });
}

std::optional<char32_t> FontCoverage::first_missing(std::string_view text) {
    while (!text.empty())
        if (const char32_t character = pop_code_point(text);
            character >= 0x80 && !is_invisible(character) && !found_.contains(character)) {
            if (!has(character)) return character;
            found_.insert(character);
        }
    return std::nullopt;
}

} // namespace totality
