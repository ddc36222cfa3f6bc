/// The canvas's fonts and text.
#include "client/text/line_wrap.h"
#include "client/ui/canvas.h"
#include "content/assets/built_in_fonts.h"

#include <imgui.h>

namespace totality {
namespace {

/// The height of a line from descender to ascender, in the order of Font.
constexpr std::array<float, 9> font_sizes{112, 54, 32, 28, 23, 21, 23, 16, 13};

/// Screens are laid out for the serif, whose letters are small for its size.
constexpr float sans_text_scale = 0.82F;

} // namespace

float Canvas::size_of(Font font) const {
    // Smaller fonts are enlarged more.
    const float size = font_sizes[static_cast<std::size_t>(font)];
    const float scale =
        font >= Font::large_number ? 1 : theme_.font_scale * (theme_.text_font == "serif" ? 1 : sans_text_scale);
    return size * scale * mix(1.0F, style_.small_text, saturate((26 - size) / 13));
}

float Canvas::line_height(Font font) const {
    return (font < Font::large_number && theme_.text_font == "serif" ? 0.92F : 1.15F) * size_of(font);
}

void Canvas::load_fonts() {
    glyphs_.clear();
    shapers_.clear();
    own_faces_.clear();
    const auto add = [&](const std::string& name, const AssetData& file) {
        std::vector<const FontFace*> faces;
        if (!file.bytes().empty())
            faces.push_back(own_faces_.emplace_back(std::make_unique<FontFace>(std::string{file.bytes()})).get());
        // Another game's replay may ask for the serif, which this one need not carry.
        const FontFace* serif = name == "serif" ? library_.find(serif_font) : nullptr;
        faces.push_back(serif != nullptr ? serif : &library_.require(sans_font));
        shapers_.emplace_back(std::move(faces), library_, style_.language);
    };
    add(theme_.text_font, theme_.text_font_file);
    add(theme_.number_font, theme_.number_font_file);
}

float Canvas::width_of(Font font, std::string_view str) const {
    TextShaper& shaper = shaper_of(font);
    return shaper.shape(str).width * size_of(font) / shaper.first_face().height();
}

void Canvas::draw_scaled_text(Font font, float shrink, Vec2 at, std::string_view str, Tint tint, Align align) {
    if (str.empty() || shrink <= 0) return;
    TextShaper& shaper = shaper_of(font);
    const ShapedLine& line = shaper.shape(str);
    const float em = size_of(font) * shrink / shaper.first_face().height();
    const Vec2 size{line.width * em, size_of(font) * shrink};
    const Vec2 corner = at - Vec2{size.x * static_cast<float>(align), size.y} / 2;
    text_bottom_ = std::max(text_bottom_, corner.y + size.y);
    const Vec2 baseline = corner + Vec2{0, shaper.first_face().ascent() * em + 0.03F * size.y};
    glyphs_.draw(*list_, line,
                 {corner_ + (baseline + shape_.extent) * scale_, em * scale_, pixel_ratio_, packed(tint)});
    if (text_log != nullptr) text_log->push_back({std::string{str}, font, {corner, corner + size}});
}

void Canvas::text(Font font, Vec2 at, std::string_view str, Tint tint, Align align) {
    draw_scaled_text(font, 1, at, str, tint, align);
}

void Canvas::shadowed_text(Font font, Vec2 at, std::string_view str, Tint tint, Align align) {
    // A light theme's background cannot set off light text.
    const auto is_light = [](Color color) { return color.r + 2 * color.g + color.b > 2; };
    const Color shadow = is_light(theme_.background) && is_light(tint.color) ? Color{0, 0, 0} : theme_.background;
    text(font, at + Vec2{1, 1.5F}, str, {shadow, 0.9F * tint.alpha}, align);
    text(font, at, str, tint, align);
}

void Canvas::fitted_text(Font font, Vec2 at, float width, std::string_view str, Tint tint, Align align) {
    constexpr float two_line_shrink = 0.62F;
    if (width <= 0) return;
    const auto shrink_for = [&](std::string_view line) { return width / std::max(width_of(font, line), width); };
    const float one_line = shrink_for(str);
    for (float shrink = two_line_shrink; shrink > 1.1F * one_line; shrink *= 0.9F) {
        const std::vector<std::string_view> lines = wrap_text(
            str, width / shrink, [&](std::string_view part) { return width_of(font, part); }, LongWords::kept);
        if (lines.size() != 2 || shrink_for(lines[0]) < shrink || shrink_for(lines[1]) < shrink) continue;
        const Vec2 half_line{0, 0.45F * line_height(font) * shrink};
        draw_scaled_text(font, shrink, at - half_line, lines[0], tint, align);
        return draw_scaled_text(font, shrink, at + half_line, lines[1], tint, align);
    }
    draw_scaled_text(font, one_line, at, str, tint, align);
}

std::vector<std::string_view> Canvas::wrap(Font font, float width, std::string_view str) const {
    return wrap_text(str, width, [&](std::string_view part) { return width_of(font, part); });
}

float Canvas::height_of(Font font, float width, std::string_view str) const {
    return static_cast<float>(wrap(font, width, str).size()) * line_height(font);
}

float Canvas::paragraph(Font font, Box box, std::string_view str, Tint tint) {
    const float width = box.size().x;
    std::vector<std::string_view> lines;
    std::size_t room = 0;
    float shrink = 1;
    for (const float tried : {1.0F, 0.92F, 0.85F, 0.78F, 0.7F}) {
        shrink = tried;
        lines = wrap(font, width / shrink, str);
        room = static_cast<std::size_t>(std::max(box.size().y / (line_height(font) * shrink) + 0.001F, 0.0F));
        if (lines.size() <= room) break;
    }
    const float step = line_height(font) * shrink;
    float y = box.low.y;
    for (std::size_t i = 0; i < std::min(lines.size(), room); ++i, y += step) {
        const bool is_cut = i + 1 == room && room < lines.size();
        const std::string line = std::string{direction_mark_for(str)}.append(lines[i]) + (is_cut ? "…" : "");
        draw_scaled_text(font, std::min(shrink, width / std::max(width_of(font, line), 1.0F)),
                         {box.centre().x, y + step / 2}, line, tint, Align::centre);
        if (is_cut && text_log != nullptr && !text_log->empty()) text_log->back().is_cut = true;
    }
    return y;
}

void Canvas::widget_paragraph(std::string_view str) {
    TextShaper& shaper = shaper_of(Font::number);
    const float em = ImGui::GetFontSize();
    const auto measure = [&](std::string_view part) { return shaper.shape(part).width * em; };
    for (const std::string_view line : wrap_text(str, ImGui::GetContentRegionAvail().x, measure)) {
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        glyphs_.draw(*ImGui::GetWindowDrawList(), shaper.shape(line),
                     {{corner.x, corner.y + em}, em, pixel_ratio_, ImGui::GetColorU32(ImGuiCol_Text)});
        ImGui::Dummy({0, 1.3F * em});
    }
}

} // namespace totality
