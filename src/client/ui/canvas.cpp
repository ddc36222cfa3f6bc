#include "client/ui/canvas.h"

#include "client/palette.h"

#include <backends/imgui_impl_opengl3.h>
#include <filesystem>
#include <imgui.h>
#include <stdexcept>

namespace totality {
namespace {

struct FontFace {
    const char* file;
    float size;
};

/// In the order of Font.
constexpr std::array<FontFace, 8> font_faces{{{TOTALITY_SERIF, 112},
                                              {TOTALITY_SERIF, 54},
                                              {TOTALITY_SERIF, 32},
                                              {TOTALITY_SERIF, 23},
                                              {TOTALITY_SERIF, 21},
                                              {TOTALITY_SANS, 23},
                                              {TOTALITY_SANS, 16},
                                              {TOTALITY_SANS, 13}}};

constexpr std::array<ImWchar, 3> capitals{' ', 'Z', 0};
constexpr std::array<ImWchar, 7> latin_greek_cyrillic{0x20, 0x17F, 0x391, 0x45F, 0x2010, 0x203A, 0};

/// The same ranges, plus arrows and geometric shapes.
constexpr std::array<ImWchar, 11> widget_glyph_ranges{0x20,   0x17F,  0x391,  0x45F,  0x2010, 0x203A,
                                                      0x2190, 0x21BA, 0x25A0, 0x25CF, 0};

float scale_for(Size window) {
    return std::min(static_cast<float>(window.width) / 1120, static_cast<float>(window.height) / 720);
}

/// Converts canvas units to window pixels.
struct CanvasToPixels {
    Vec2 extent;
    float scale;
    Vec2 corner;

    ImVec2 operator()(Vec2 point) const {
        return {corner.x + (point.x + extent.x) * scale, corner.y + (point.y + extent.y) * scale};
    }
};

/// Returns the next space that neither separates a number from its unit nor leaves a short last word alone.
std::size_t next_break(std::string_view str, std::size_t from) {
    for (std::size_t at = str.find(' ', from); at < str.size(); at = str.find(' ', at + 1)) {
        const std::string_view next = str.substr(at + 1, str.find_first_of(" .,", at + 1) - at - 1);
        if (next != "s" && next != "m" && str.size() - at > 4) return at;
    }
    return str.size();
}

} // namespace

Vec2 canvas_extent(Size window) {
    return Vec2{static_cast<float>(window.width), static_cast<float>(window.height)} / (2 * scale_for(window));
}

Canvas::Canvas(float widget_text) : widget_text_(widget_text) {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui::GetIO().LogFilename = nullptr;
    ImGui_ImplOpenGL3_Init("#version 330 core");
}

Canvas::~Canvas() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui::DestroyContext();
}

float Canvas::size_of(Font font) const {
    // Smaller fonts are enlarged more.
    const float size = font_faces[static_cast<std::size_t>(font)].size;
    return size * mix(1.0F, small_text_, saturate((26 - size) / 13));
}

float Canvas::line_height(Font font) const {
    return (font < Font::large_number ? 0.92F : 1.15F) * size_of(font);
}

void Canvas::load_fonts() {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    atlas.Clear();
    ImFontConfig config;
    config.OversampleH = 1;
    config.PixelSnapH = true;
    loaded_scale_ = scale_;
    for (const char* file : {TOTALITY_SERIF, TOTALITY_SANS, TOTALITY_PLAIN})
        if (!std::filesystem::exists(file))
            throw std::runtime_error{
                std::string{file} +
                " is missing; the game needs the fonts EB Garamond and Inter (fonts-ebgaramond, fonts-inter)"};
    if (widget_text_ > 0) atlas.AddFontFromFileTTF(TOTALITY_PLAIN, widget_text_, &config, widget_glyph_ranges.data());
    for (std::size_t i = 0; i < font_faces.size(); ++i) {
        const bool logo = static_cast<Font>(i) == Font::logo;
        fonts_[i] = atlas.AddFontFromFileTTF(font_faces[i].file, size_of(static_cast<Font>(i)) * std::min(scale_, 3.0F),
                                             &config, logo ? capitals.data() : latin_greek_cyrillic.data());
    }
    ImGui_ImplOpenGL3_CreateFontsTexture();
}

void Canvas::begin(Size window, Viewport viewport, float small_text) {
    ImGui_ImplOpenGL3_NewFrame();
    scale_ = scale_for(viewport.size);
    // While a viewport is being resized, fonts are scaled rather than reloaded.
    if (std::exchange(small_text_, small_text) != small_text ||
        std::abs(scale_ - loaded_scale_) > (widget_text_ > 0 ? 0.15F * scale_ : 0))
        load_fonts();
    extent_ = canvas_extent(viewport.size);
    corner_ = base_corner_ = {static_cast<float>(viewport.x),
                              static_cast<float>(window.height - viewport.y - viewport.size.height)};
    opacity_ = 1;
    ImGui::GetIO().DisplaySize = {static_cast<float>(window.width), static_cast<float>(window.height)};
    ImGui::NewFrame();
    list_ = ImGui::GetBackgroundDrawList();
    const CanvasToPixels at{extent_, scale_, corner_};
    list_->PushClipRect(at(-extent_), at(extent_));
}

void Canvas::end() {
    std::exchange(list_, nullptr)->PopClipRect();
    ImGui::Render();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

std::uint32_t Canvas::packed(Tint tint) const {
    return ImGui::ColorConvertFloat4ToU32({tint.color.r, tint.color.g, tint.color.b, tint.alpha * opacity_});
}

void Canvas::fill(Box box, Tint tint, float rounding) {
    const CanvasToPixels at{extent_, scale_, corner_};
    list_->AddRectFilled(at(box.low), at(box.high), packed(tint), rounding * scale_);
}

void Canvas::outline(Box box, Tint tint, float thickness, float rounding) {
    const CanvasToPixels at{extent_, scale_, corner_};
    list_->AddRect(at(box.low), at(box.high), packed(tint), rounding * scale_, 0, thickness * scale_);
}

void Canvas::vertical_gradient(Box box, Tint top, Tint bottom) {
    const CanvasToPixels at{extent_, scale_, corner_};
    list_->AddRectFilledMultiColor(at(box.low), at(box.high), packed(top), packed(top), packed(bottom), packed(bottom));
}

void Canvas::horizontal_gradient(Box box, Tint left, Tint right) {
    const CanvasToPixels at{extent_, scale_, corner_};
    list_->AddRectFilledMultiColor(at(box.low), at(box.high), packed(left), packed(right), packed(right), packed(left));
}

void Canvas::line(Vec2 from, Vec2 to, Tint tint, float thickness) {
    const CanvasToPixels at{extent_, scale_, corner_};
    list_->AddLine(at(from), at(to), packed(tint), thickness * scale_);
}

void Canvas::disc(Vec2 centre, float radius, Tint tint) {
    list_->AddCircleFilled(CanvasToPixels{extent_, scale_, corner_}(centre), radius * scale_, packed(tint), 40);
}

void Canvas::triangle(Vec2 a, Vec2 b, Vec2 c, Tint tint) {
    const CanvasToPixels at{extent_, scale_, corner_};
    if (cross(b - a, c - a) < 0) std::swap(b, c); // anti-aliasing needs clockwise order
    list_->AddTriangleFilled(at(a), at(b), at(c), packed(tint));
}

void Canvas::icon(const Icon& icon, Box box, Tint tint) {
    const CanvasToPixels at{extent_, scale_, corner_};
    list_->AddImage(reinterpret_cast<ImTextureID>(static_cast<std::uintptr_t>(icon.texture)), at(box.low), at(box.high),
                    {icon.top_left.x, icon.top_left.y}, {icon.bottom_right.x, icon.bottom_right.y}, packed(tint));
}

void Canvas::ring(Vec2 centre, float radius, Tint tint, float thickness, float fraction) {
    list_->PathArcTo(CanvasToPixels{extent_, scale_, corner_}(centre), radius * scale_, -pi / 2,
                     tau * fraction - pi / 2, 40);
    list_->PathStroke(packed(tint), 0, thickness * scale_);
}

float Canvas::width_of(Font font, std::string_view str) const {
    const auto index = static_cast<std::size_t>(font);
    return str.empty() ? 0
                       : fonts_[index]->CalcTextSizeA(size_of(font), 1e9F, 0, str.data(), str.data() + str.size()).x;
}

void Canvas::draw_scaled_text(Font font, float shrink, Vec2 at, std::string_view str, Tint tint, Align align) {
    if (str.empty()) return;
    const auto index = static_cast<std::size_t>(font);
    const float size = size_of(font) * shrink;
    const Vec2 corner = at - Vec2{width_of(font, str) * shrink * static_cast<float>(align), size} / 2;
    list_->AddText(fonts_[index], size * scale_, CanvasToPixels{extent_, scale_, corner_}(corner), packed(tint),
                   str.data(), str.data() + str.size());
}

void Canvas::text(Font font, Vec2 at, std::string_view str, Tint tint, Align align) {
    draw_scaled_text(font, 1, at, str, tint, align);
}

void Canvas::shadowed_text(Font font, Vec2 at, std::string_view str, Tint tint, Align align) {
    text(font, at + Vec2{1, 1.5F}, str, {palette::ink, 0.9F * tint.alpha}, align);
    text(font, at, str, tint, align);
}

void Canvas::fitted_text(Font font, Vec2 at, float width, std::string_view str, Tint tint, Align align) {
    draw_scaled_text(font, width / std::max(width_of(font, str), width), at, str, tint, align);
}

std::vector<std::string_view> Canvas::wrap(Font font, float width, std::string_view str) const {
    // Breaks at spaces only, because ImGui's own wrapping also breaks after the point in "2.5".
    std::vector<std::string_view> lines;
    while (!str.empty()) {
        const std::string_view rest = str.substr(0, str.find('\n'));
        std::size_t length = next_break(rest, 0);
        while (length < rest.size()) {
            const std::size_t longer = next_break(rest, length + 1);
            if (width_of(font, rest.substr(0, longer)) > width) break;
            length = longer;
        }
        lines.push_back(rest.substr(0, length));
        str.remove_prefix(std::min(str.find_first_not_of(" \n", length), str.size()));
    }
    return lines;
}

float Canvas::height_of(Font font, float width, std::string_view str) const {
    return static_cast<float>(wrap(font, width, str).size()) * line_height(font);
}

float Canvas::paragraph(Font font, Box box, std::string_view str, Tint tint) {
    const std::vector<std::string_view> lines = wrap(font, box.size().x, str);
    const std::size_t shown =
        std::min(lines.size(), static_cast<std::size_t>(std::max(box.size().y / line_height(font), 0.0F)));
    float y = box.low.y;
    for (std::size_t i = 0; i < shown; ++i, y += line_height(font))
        fitted_text(font, {box.centre().x, y + line_height(font) / 2}, box.size().x,
                    std::string{lines[i]} + (i + 1 == shown && shown < lines.size() ? "…" : ""), tint, Align::centre);
    return y;
}

} // namespace totality
