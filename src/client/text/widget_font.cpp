#include "client/text/widget_font.h"

#include "content/assets/built_in_fonts.h"
#include "core/utf8.h"

#include <imgui.h>

#include <array>
#include <cmath>

namespace totality {
namespace {

/// Latin, Greek, Cyrillic, punctuation, arrows and geometric shapes, as pairs of first and last.
constexpr std::array<ImWchar, 10> usual_ranges{0x20,   0x17F,  0x391,  0x45F,  0x2010,
                                               0x203A, 0x2190, 0x21BA, 0x25A0, 0x25CF};

} // namespace

void WidgetFont::require(std::string_view text) {
    while (!text.empty())
        if (const char32_t character = pop_code_point(text);
            character > 0x17F && character <= IM_UNICODE_CODEPOINT_MAX && extra_.insert(character).second)
            baked_ratio_ = 0;
}

bool WidgetFont::bake(FontLibrary& library, float pixel_ratio) {
    if (std::abs(pixel_ratio - baked_ratio_) <= 0.05F) return false;
    baked_ratio_ = pixel_ratio;
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.Clear();
    if (size_ == 0) {
        atlas.AddFontDefault();
        return true;
    }

    const FontFace& first = library.require(workshop_font);
    std::map<const FontFace*, std::vector<ImWchar>> ranges{{&first, {usual_ranges.begin(), usual_ranges.end()}}};
    for (const char32_t character : extra_)
        if (const FontFace* face = first.has(character) ? &first : library.fallback_for(character).face)
            ranges[face].insert(ranges[face].end(), 2, static_cast<ImWchar>(character));
    const auto add = [&](const FontFace& face) {
        ImFontConfig config;
        config.OversampleH = 1;
        config.PixelSnapH = true;
        config.FontDataOwnedByAtlas = false;
        config.MergeMode = &face != &first;
        ranges[&face].push_back(0);
        atlas
            .AddFontFromMemoryTTF(const_cast<char*>(face.bytes().data()), static_cast<int>(face.bytes().size()),
                                  size_ * pixel_ratio * face.height() / first.height(), &config, ranges[&face].data())
            ->Scale = 1 / pixel_ratio;
    };
    add(first);
    for (const auto& [face, characters] : ranges)
        if (face != &first) add(*face);
    atlas.Build(); // while the ranges exist
    return true;
}

} // namespace totality
