#include "client/ui/canvas.h"

#include "content/assets/asset_codec.h"
#include "content/assets/image.h"
#include "content/translation/translator.h"

#include <imgui.h>

namespace totality {
namespace {

/// Converts canvas units to window pixels.
struct CanvasToPixels {
    Vec2 extent;
    float scale;
    Vec2 corner;

    ImVec2 operator()(Vec2 point) const {
        return {corner.x + (point.x + extent.x) * scale, corner.y + (point.y + extent.y) * scale};
    }
};

/// Chinese, Japanese or Korean, whose characters fill a square, and have more strokes than a small size can show.
bool is_east_asian(std::string_view language) {
    const std::string_view primary = primary_subtag(language);
    return primary == "zh" || primary == "ja" || primary == "ko";
}

} // namespace

Canvas::Canvas(float widget_text) : widget_font_(widget_text) {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui::GetIO().LogFilename = nullptr;
    renderer_.emplace();
}

Canvas::~Canvas() {
    ImGui::DestroyContext();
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

void Canvas::begin(const CanvasTarget& target, const CanvasShape& shape, const ThemeDef& theme, TextStyle style) {
    constexpr float compact_small_text = 1.3F;
    constexpr float east_asian_small_text = 1.15F;
    const auto [window, viewport, pixel_ratio] = target;
    shape_ = shape;
    scale_ = static_cast<float>(viewport.size.height) / (2 * shape.extent.y);
    if (shape.is_compact()) style.small_text = std::max(style.small_text, compact_small_text);
    if (is_east_asian(style.language)) style.small_text = std::max(style.small_text, east_asian_small_text);
    const auto fonts_of = [](const ThemeDef& one) {
        return std::tuple{one.text_font, one.number_font, one.text_font_file.digest(), one.number_font_file.digest()};
    };
    const bool is_restyled =
        fonts_of(std::exchange(theme_, theme)) != fonts_of(theme) || style.language != style_.language;
    style_ = std::move(style);
    pixel_ratio_ = pixel_ratio;
    if (is_restyled || shapers_.empty()) load_fonts();
    if (widget_font_.bake(library_, pixel_ratio)) renderer_->upload_fonts();
    glyphs_.trim();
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

} // namespace totality
