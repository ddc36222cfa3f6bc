#include "content/assets/built_in_fonts.h"

#include "platform/process.h"
#include "system_fonts.h"

namespace totality {
namespace {

struct FontBlock {
    char32_t first;
    char32_t last;
    std::string_view font;
};

// cmake/fonts.cmake reads the names from here.
constexpr FontBlock font_blocks[] = {
    {0x0530, 0x058F, "NotoSansArmenian-Regular.ttf"},
    {0x0590, 0x05FF, "NotoSansHebrew-Regular.ttf"},
    {0xFB1D, 0xFB4F, "NotoSansHebrew-Regular.ttf"},
    {0x0600, 0x06FF, "NotoSansArabic-Regular.ttf"},
    {0x0750, 0x077F, "NotoSansArabic-Regular.ttf"},
    {0x08A0, 0x08FF, "NotoSansArabic-Regular.ttf"},
    {0xFB50, 0xFDFF, "NotoSansArabic-Regular.ttf"},
    {0xFE70, 0xFEFC, "NotoSansArabic-Regular.ttf"},
    {0x0900, 0x097F, "NotoSansDevanagari-Regular.ttf"},
    {0x0980, 0x09FF, "NotoSansBengali-Regular.ttf"},
    {0x0A00, 0x0A7F, "NotoSansGurmukhi-Regular.ttf"},
    {0x0A80, 0x0AFF, "NotoSansGujarati-Regular.ttf"},
    {0x0B80, 0x0BFF, "NotoSansTamil-Regular.ttf"},
    {0x0C00, 0x0C7F, "NotoSansTelugu-Regular.ttf"},
    {0x0C80, 0x0CFF, "NotoSansKannada-Regular.ttf"},
    {0x0D00, 0x0D7F, "NotoSansMalayalam-Regular.ttf"},
    {0x0D80, 0x0DFF, "NotoSansSinhala-Regular.ttf"},
    {0x0E00, 0x0E7F, "NotoSansThai-Regular.ttf"},
    {0x0E80, 0x0EFF, "NotoSansLao-Regular.ttf"},
    {0x1000, 0x109F, "NotoSansMyanmar-Regular.ttf"},
    {0x10A0, 0x10FF, "NotoSansGeorgian-Regular.ttf"},
    {0x1200, 0x139F, "NotoSansEthiopic-Regular.ttf"},
    {0x1780, 0x17FF, "NotoSansKhmer-Regular.ttf"},
    {0x0080, 0x052F, "NotoSans-Regular.ttf"},
    {0x1AB0, 0x218F, "NotoSans-Regular.ttf"},
    {0x2C60, 0x2E7F, "NotoSans-Regular.ttf"},
    {0xA640, 0xA7FF, "NotoSans-Regular.ttf"},
    {0x2100, 0x27FF, "NotoSansSymbols-Regular.ttf"},
    {0x2190, 0x2BFF, "NotoSansSymbols2-Regular.ttf"},
    {0x1F000, 0x1FBFF, "NotoSansSymbols2-Regular.ttf"},
    {0x1100, 0x11FF, "wqy-microhei.ttc"},
    {0x2200, 0x22FF, "wqy-microhei.ttc"},
    {0x2E80, 0xD7AF, "wqy-microhei.ttc"},
    {0xF900, 0xFAFF, "wqy-microhei.ttc"},
    {0xFE30, 0xFE4F, "wqy-microhei.ttc"},
    {0xFF00, 0xFFEF, "wqy-microhei.ttc"},
};

} // namespace

std::filesystem::path built_in_font_file(std::string_view name) {
    std::filesystem::path carried = program_folder() / "fonts" / name;
    if (std::error_code absent; exists(carried, absent)) return carried;
    for (const std::string_view installed : system_fonts)
        if (installed.ends_with(name)) return installed;
    return carried;
}

std::vector<std::string_view> fallback_fonts_for(char32_t character) {
    std::vector<std::string_view> fonts{sans_font};
    for (const auto& [first, last, font] : font_blocks)
        if (first <= character && character <= last) fonts.push_back(font);
    return fonts;
}

} // namespace totality
