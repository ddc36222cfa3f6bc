#include "client/ui/canvas.h"

#include "platform/process.h"
#include "schema/read_file.h"

#include "content/assets/asset_codec.h"
#include "content/assets/image.h"
#include <imgui.h>
#include <stdexcept>

namespace totality {
namespace {

/// In the order of Font.
constexpr std::array<float, 9> font_sizes{112, 54, 32, 28, 23, 21, 23, 16, 13};

/// Screens are laid out for the serif, whose letters are small for its size.
constexpr float sans_text_scale = 0.82F;

constexpr std::array<ImWchar, 3> latin_1{0x20, 0xFF, 0};
constexpr std::array<ImWchar, 7> latin_greek_cyrillic{0x20, 0x17F, 0x391, 0x45F, 0x2010, 0x203A, 0};

/// The same ranges, plus arrows and geometric shapes.
constexpr std::array<ImWchar, 11> widget_glyph_ranges{0x20,   0x17F,  0x391,  0x45F,  0x2010, 0x203A,
                                                      0x2190, 0x21BA, 0x25A0, 0x25CF, 0};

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

Canvas::Canvas(float widget_text) : widget_text_(widget_text) {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui::GetIO().LogFilename = nullptr;
    renderer_.emplace();
}

Canvas::~Canvas() {
    ImGui::DestroyContext();
}

float Canvas::size_of(Font font) const {
    // Smaller fonts are enlarged more.
    const float size = font_sizes[static_cast<std::size_t>(font)];
    const float scale =
        font >= Font::large_number ? 1 : theme_.font_scale * (theme_.text_font == "serif" ? 1 : sans_text_scale);
    return size * scale * mix(1.0F, small_text_, saturate((26 - size) / 13));
}

float Canvas::line_height(Font font) const {
    return (font < Font::large_number && theme_.text_font == "serif" ? 0.92F : 1.15F) * size_of(font);
}

std::string_view Canvas::built_in_font(const char* file) {
    std::string& bytes = font_files_[file];
    if (!bytes.empty()) return bytes;
    // A package carries its fonts. Otherwise the name is absolute, and the system supplies them.
    const std::filesystem::path carried = program_folder() / "fonts" / std::filesystem::path{file}.filename();
    Diagnostics problems;
    bytes = read_bytes(exists(carried) ? carried : file, 16 * mebibyte, "a font", problems).value_or("");
    if (bytes.empty())
        throw std::runtime_error{
            std::string{file} +
            " is missing; the game needs the fonts EB Garamond and Inter (fonts-ebgaramond, fonts-inter)"};
    return bytes;
}

void Canvas::load_fonts() {
    const auto add = [](std::string_view bytes, float pixels, const ImWchar* glyph_ranges, bool merges = false) {
        ImFontConfig config;
        config.OversampleH = 1;
        config.PixelSnapH = true;
        config.FontDataOwnedByAtlas = false;
        config.MergeMode = merges;
        return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(
            const_cast<char*>(bytes.data()), static_cast<int>(bytes.size()), pixels, &config, glyph_ranges);
    };
    ImGui::GetIO().Fonts->Clear();
    loaded_scale_ = scale_ * pixel_ratio_;
    if (widget_text_ > 0)
        add(built_in_font(TOTALITY_PLAIN), widget_text_ * pixel_ratio_, widget_glyph_ranges.data())->Scale =
            1 / pixel_ratio_;
    for (std::size_t i = 0; i < font_sizes.size(); ++i) {
        const auto font = static_cast<Font>(i);
        const bool is_text = font < Font::large_number;
        const std::string_view own = (is_text ? theme_.text_font_file : theme_.number_font_file).bytes();
        const bool is_serif = (is_text ? theme_.text_font : theme_.number_font) == "serif";
        const float pixels = size_of(font) * std::min(loaded_scale_, font == Font::logo ? 1.5F : 3.0F);
        const ImWchar* ranges = font == Font::logo ? latin_1.data() : latin_greek_cyrillic.data();
        // A built-in font supplies whatever letters the game's own lacks.
        if (!own.empty()) add(own, pixels, ranges);
        // Another game's replay may ask for the serif, which this one need not carry.
        const bool has_serif = exists(program_folder() / "fonts" / std::filesystem::path{TOTALITY_SERIF}.filename()) ||
                               std::filesystem::exists(TOTALITY_SERIF);
        fonts_[i] =
            add(built_in_font(is_serif && has_serif ? TOTALITY_SERIF : TOTALITY_SANS), pixels, ranges, !own.empty());
    }
    renderer_->upload_fonts();
}

bool Canvas::picture(const AssetData& image, Box box) {
    const auto [entry, is_new] = pictures_.try_emplace(image.digest().value);
    if (const std::optional<Image> decoded = is_new ? unpack_asset<Image>(image) : std::nullopt) {
        // A small picture is taken to be pixel art.
        const bool is_small = std::max(decoded->width, decoded->height) <= 256;
        const gl::Texture& texture = entry->second.emplace(Size{decoded->width, decoded->height},
                                                           is_small ? gl::Sampling::nearest : gl::Sampling::mipmapped);
        std::vector<Pixel> premultiplied{decoded->pixels().begin(), decoded->pixels().end()};
        for (Pixel& pixel : premultiplied)
            for (std::size_t channel = 0; channel < 3; ++channel)
                pixel[channel] = static_cast<std::uint8_t>(pixel[channel] * pixel[3] / 255);
        texture.fill(premultiplied);
        texture.build_mipmaps();
    }
    if (!entry->second) return false;
    const Vec2 size{static_cast<float>(entry->second->size().width), static_cast<float>(entry->second->size().height)};
    icon({entry->second->id(), {0, 0}, {1, 1}},
         Box::centred_at(box.centre(), size * std::min(box.size().x / size.x, box.size().y / size.y)));
    return true;
}

void Canvas::begin(const CanvasTarget& target, const CanvasShape& shape, const ThemeDef& theme, float small_text) {
    constexpr float compact_small_text = 1.3F;
    const auto [window, viewport, pixel_ratio] = target;
    shape_ = shape;
    scale_ = static_cast<float>(viewport.size.height) / (2 * shape.extent.y);
    if (shape.is_compact()) small_text = std::max(small_text, compact_small_text);
    // While a viewport is being resized, fonts are scaled rather than reloaded.
    const bool is_resized =
        std::abs(scale_ * pixel_ratio - loaded_scale_) > (widget_text_ > 0 ? 0.15F : 0.01F) * loaded_scale_;
    const auto fonts_of = [](const ThemeDef& one) {
        return std::tuple{one.text_font, one.number_font, one.font_scale, one.text_font_file.digest(),
                          one.number_font_file.digest()};
    };
    const bool is_restyled = fonts_of(std::exchange(theme_, theme)) != fonts_of(theme) || small_text != small_text_ ||
                             std::abs(pixel_ratio - pixel_ratio_) > 0.05F;
    small_text_ = small_text;
    pixel_ratio_ = pixel_ratio;
    if (is_resized || is_restyled) load_fonts();
    corner_ = base_corner_ = {static_cast<float>(viewport.x),
                              static_cast<float>(window.height - viewport.y - viewport.size.height)};
    opacity_ = 1;
    ImGui::GetIO().DisplaySize = {static_cast<float>(window.width), static_cast<float>(window.height)};
    ImGui::GetIO().DisplayFramebufferScale = {pixel_ratio, pixel_ratio};
    ImGui::NewFrame();
    list_ = ImGui::GetBackgroundDrawList();
    const CanvasToPixels at{shape_.extent, scale_, corner_};
    list_->PushClipRect(at(-shape_.extent), at(shape_.extent));
}

void Canvas::end() {
    std::exchange(list_, nullptr)->PopClipRect();
    ImGui::Render();
    renderer_->draw();
}

std::uint32_t Canvas::packed(Tint tint) const {
    return ImGui::ColorConvertFloat4ToU32({tint.color.r, tint.color.g, tint.color.b, tint.alpha * opacity_});
}

void Canvas::fill(Box box, Tint tint, float rounding) {
    const CanvasToPixels at{shape_.extent, scale_, corner_};
    list_->AddRectFilled(at(box.low), at(box.high), packed(tint), rounding * scale_);
}

void Canvas::outline(Box box, Tint tint, float thickness, float rounding) {
    const CanvasToPixels at{shape_.extent, scale_, corner_};
    list_->AddRect(at(box.low), at(box.high), packed(tint), rounding * scale_, 0, thickness * scale_);
}

void Canvas::vertical_gradient(Box box, Tint top, Tint bottom) {
    const CanvasToPixels at{shape_.extent, scale_, corner_};
    list_->AddRectFilledMultiColor(at(box.low), at(box.high), packed(top), packed(top), packed(bottom), packed(bottom));
}

void Canvas::horizontal_gradient(Box box, Tint left, Tint right) {
    const CanvasToPixels at{shape_.extent, scale_, corner_};
    list_->AddRectFilledMultiColor(at(box.low), at(box.high), packed(left), packed(right), packed(right), packed(left));
}

void Canvas::line(Vec2 from, Vec2 to, Tint tint, float thickness) {
    const CanvasToPixels at{shape_.extent, scale_, corner_};
    list_->AddLine(at(from), at(to), packed(tint), thickness * scale_);
}

void Canvas::disc(Vec2 centre, float radius, Tint tint) {
    list_->AddCircleFilled(CanvasToPixels{shape_.extent, scale_, corner_}(centre), radius * scale_, packed(tint));
}

void Canvas::star_polygon(Vec2 centre, std::span<const Vec2> corners, Tint fill, Tint edge, float thickness) {
    const CanvasToPixels to_pixels{shape_.extent, scale_, corner_};
    // Smoothing the edges of the triangles would show the seams between them.
    const ImDrawListFlags flags = std::exchange(list_->Flags, list_->Flags & ~ImDrawListFlags_AntiAliasedFill);
    for (std::size_t i = 0; i < corners.size(); ++i)
        triangle(centre, corners[i], corners[(i + 1) % corners.size()], fill);
    list_->Flags = flags;
    for (const Vec2 corner : corners) list_->PathLineTo(to_pixels(corner));
    list_->PathStroke(packed(edge), ImDrawFlags_Closed, thickness * scale_);
}

void Canvas::triangle(Vec2 a, Vec2 b, Vec2 c, Tint tint) {
    const CanvasToPixels at{shape_.extent, scale_, corner_};
    if (cross(b - a, c - a) < 0) std::swap(b, c); // anti-aliasing needs clockwise order
    list_->AddTriangleFilled(at(a), at(b), at(c), packed(tint));
}

void Canvas::icon(const Icon& icon, Box box, Tint tint) {
    const CanvasToPixels at{shape_.extent, scale_, corner_};
    list_->AddImage(reinterpret_cast<ImTextureID>(static_cast<std::uintptr_t>(icon.texture)), at(box.low), at(box.high),
                    {icon.top_left.x, icon.top_left.y}, {icon.bottom_right.x, icon.bottom_right.y}, packed(tint));
}

void Canvas::ring(Vec2 centre, float radius, Tint tint, float thickness, float fraction) {
    list_->PathArcTo(CanvasToPixels{shape_.extent, scale_, corner_}(centre), radius * scale_, -pi / 2,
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
    text_bottom_ = std::max(text_bottom_, corner.y + size);
    list_->AddText(fonts_[index], size * scale_, CanvasToPixels{shape_.extent, scale_, corner_}(corner), packed(tint),
                   str.data(), str.data() + str.size());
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
