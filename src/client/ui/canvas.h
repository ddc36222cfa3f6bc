/// Draws 2D shapes and text over the scene, in the canvas units that `client/ui/box.h` describes.
#pragma once

#include "client/render/icon_atlas.h"
#include "client/render/imgui_renderer.h"
#include "client/ui/canvas_shape.h"

#include <map>

struct ImDrawList;
struct ImFont;

namespace totality {

/// A colour and its opacity.
struct Tint {
    Color color;
    float alpha = 1;

    constexpr Tint(Color solid, float opacity = 1) : color(solid), alpha(opacity) {}
};

/// The first six are the theme's text font, and the rest its number font.
enum class Font : std::uint8_t { logo, banner, heading, rule, body, note, large_number, number, small };

enum class Align : std::uint8_t { left, centre, right };

/// Where a canvas is drawn. ImGui's windows use the same coordinates.
struct CanvasTarget {
    Size window;
    Viewport viewport;
    float pixel_ratio = 1; ///< the framebuffer's pixels for each of these
};

class Canvas {
public:
    /// If `widget_text` is not 0, loads a font of that many pixels for ImGui's own widgets.
    explicit Canvas(float widget_text = 0);
    Canvas(const Canvas&) = delete;
    Canvas& operator=(const Canvas&) = delete;
    ~Canvas();

    /// Starts a frame, clipped to the viewport. ImGui windows may be drawn over it until `end`. `small_text` enlarges
    /// the smaller fonts.
    void begin(const CanvasTarget& target, const CanvasShape& shape, const ThemeDef& theme, float small_text);
    void end();

    const CanvasShape& shape() const { return shape_; }
    const ThemeDef& theme() const { return theme_; }
    Box bounds() const { return shape_.bounds(); }
    /// Returns the bottom of the lowest text drawn since the last call, which is how far a screen must scroll.
    float take_text_bottom() { return std::exchange(text_bottom_, -shape_.extent.y); }

    /// Multiplies the opacity of whatever is drawn next.
    void set_opacity(float opacity) { opacity_ = opacity; }

    /// Offsets whatever is drawn next. Offsets do not accumulate.
    void set_offset(Vec2 by) { corner_ = base_corner_ + by * scale_; }

    void fill(Box box, Tint tint, float rounding = 0);
    void outline(Box box, Tint tint, float thickness = 1, float rounding = 0);
    void vertical_gradient(Box box, Tint top, Tint bottom);
    void horizontal_gradient(Box box, Tint left, Tint right);
    void line(Vec2 from, Vec2 to, Tint tint, float thickness = 1);
    void disc(Vec2 centre, float radius, Tint tint);
    void triangle(Vec2 a, Vec2 b, Vec2 c, Tint tint);
    /// A polygon all of whose corners can be seen from `centre`.
    void star_polygon(Vec2 centre, std::span<const Vec2> corners, Tint fill, Tint edge, float thickness);
    void icon(const Icon& icon, Box box, Tint tint = Color{});
    /// Draws an `Image` as large as fits, in the middle of the box. Returns false if there is none.
    bool picture(const AssetData& image, Box box);

    /// Draws `fraction` of a circle, clockwise from the top.
    void ring(Vec2 centre, float radius, Tint tint, float thickness, float fraction = 1);

    /// `at` is the vertical centre of the line. The text is literal, with no markup.
    void text(Font font, Vec2 at, std::string_view str, Tint tint, Align align = Align::left);
    void shadowed_text(Font font, Vec2 at, std::string_view str, Tint tint, Align align = Align::left);

    /// Shrinks the text if it would be wider than `width`.
    void fitted_text(Font font, Vec2 at, float width, std::string_view str, Tint tint, Align align);

    /// Draws as many centred lines as fit, from the top of the box. Returns the y at which they end.
    float paragraph(Font font, Box box, std::string_view str, Tint tint);

    /// Returns the height of a wrapped paragraph with no truncation.
    float height_of(Font font, float width, std::string_view str) const;

    float width_of(Font font, std::string_view str) const;

private:
    void load_fonts();
    std::string_view built_in_font(const char* file);
    float size_of(Font font) const;
    float line_height(Font font) const;
    std::vector<std::string_view> wrap(Font font, float width, std::string_view str) const;
    void draw_scaled_text(Font font, float shrink, Vec2 at, std::string_view str, Tint tint, Align align);
    std::uint32_t packed(Tint tint) const;

    std::optional<ImGuiRenderer> renderer_; ///< made once there is an ImGui context
    std::array<ImFont*, 9> fonts_{};
    ImDrawList* list_ = nullptr;
    CanvasShape shape_;
    ThemeDef theme_;
    std::map<std::uint64_t, std::optional<gl::Texture>> pictures_; ///< by digest
    Vec2 corner_;                                                  ///< of the viewport, in pixels from the top left
    float widget_text_;
    float loaded_scale_ = 0;
    float small_text_ = 1;
    Vec2 base_corner_;
    float scale_ = 0;
    float opacity_ = 1;
    float pixel_ratio_ = 1;
    float text_bottom_ = 0;
    std::map<std::string, std::string> font_files_; ///< their bytes, by name
};

} // namespace totality
