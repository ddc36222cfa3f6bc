#include "client/text/font_library.h"

#include "content/assets/built_in_fonts.h"
#include "platform/file_info.h"
#include "schema/read_file.h"

#include <stdexcept>

namespace totality {

const FontFace* FontLibrary::find(std::string_view name) {
    if (const auto loaded = faces_.find(name); loaded != faces_.end()) return loaded->second.get();
    const std::filesystem::path file = built_in_font_file(name);
    if (!prefetch_file(file)) return nullptr;
    Diagnostics absent;
    std::string bytes = read_bytes(file, 16 * mebibyte, "a font", absent).value_or("");
    return (faces_[name] = bytes.empty() ? nullptr : std::make_unique<FontFace>(std::move(bytes))).get();
}

const FontFace& FontLibrary::require(std::string_view name) {
    if (const FontFace* face = find(name)) return *face;
    throw std::runtime_error{
        built_in_font_file(name).string() +
        " is missing; the game needs the fonts EB Garamond and Inter (fonts-ebgaramond, fonts-inter)"};
}

FontLibrary::Fallback FontLibrary::fallback_for(char32_t character) {
    for (const std::string_view name : fallback_fonts_for(character)) {
        const FontFace* face = find(name);
        if (face != nullptr && face->has(character)) return {face};
        if (!faces_.contains(name)) return {.is_pending = true};
    }
    return {};
}

} // namespace totality
