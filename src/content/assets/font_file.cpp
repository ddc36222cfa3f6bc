#include "content/assets/font_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace totality {

std::string read_font_file(const Asset& asset) {
    constexpr std::size_t header_size = 12;
    constexpr std::size_t record_size = 16;
    std::string bytes = asset.bytes();
    const std::string_view file = bytes;
    const auto number_at = [](std::string_view within, std::size_t at) {
        std::uint32_t number = 0;
        for (std::size_t i = at; i < at + 4; ++i)
            number = number << 8U | (i < within.size() ? static_cast<unsigned char>(within[i]) : 0U);
        return number;
    };
    if (number_at(file, 0) != 0x10000 && !file.starts_with("OTTO") && !file.starts_with("true"))
        asset.reject("is not a TrueType or OpenType font; use a .ttf or .otf file");

    std::set<std::string_view> tables;
    for (std::size_t i = 0; i < number_at(file, 4) >> 16U; ++i) {
        const std::size_t record = header_size + i * record_size;
        const std::size_t start = number_at(file, record + 8);
        const std::size_t length = number_at(file, record + 12);
        if (record + record_size > file.size() || start > file.size() || length > file.size() - start)
            asset.reject("is cut short; download it again");
        const std::string_view tag = file.substr(record, 4);
        if (!tables.insert(tag).second) asset.reject("is damaged: it has a table twice; download it again");
        if (tag != "glyf" && tag != "loca" && tag != "cmap" && tag != "hmtx" && tag != "CFF ") continue;
        std::uint32_t sum = 0;
        for (std::size_t at = 0; at < length; at += 4) sum += number_at(file.substr(start, length), at);
        if (sum != number_at(file, record + 4))
            asset.reject(fmt::format("is damaged: its {} table fails its checksum; download it again", quote(tag)));
    }
    const bool has_outlines = tables.contains("CFF ") || (tables.contains("glyf") && tables.contains("loca"));
    if (!has_outlines || !std::ranges::all_of(std::array{"cmap", "head", "hhea", "hmtx", "maxp"},
                                              [&](const char* tag) { return tables.contains(tag); }))
        asset.reject("has no plain outlines to draw; use a font that is not a bitmap or a variable CFF one");
    return bytes;
}

} // namespace totality
