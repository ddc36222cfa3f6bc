/// Draws 2D shapes and text over the scene, in the canvas units that `client/ui/box.h` describes.
#pragma once

#include "client/render/icon_atlas.h"
#include "client/render/imgui_renderer.h"
#include "client/text/glyph_atlas.h"
#include "client/text/widget_font.h"
#include "client/ui/canvas_shape.h"

#include <map>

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

struct TextStyle {
    std::string language;
    float small_text = 1; ///< enlarges the smaller fonts
};

/// One line of text as it was drawn, for checks of a layout.
struct DrawnText {
    std::string text;
    Font font;
    Box box;
    bool is_cut = false; ///< its paragraph had no room for the lines after it
};

class Canvas {
public:
    /// If `widget_text` is not 0, loads a font of that many pixels for ImGui's own widgets.
    explicit Canvas(float widget_text = 0);
    Canvas(const Canvas&) = delete;
    Canvas& operator=(const Canvas&) = delete;
    ~Canvas();

    /// Starts a frame, clipped to the viewport. ImGui windows may be drawn over it until `end`.
    void begin(const CanvasTarget& target, const CanvasShape& shape, const ThemeDef& theme, TextStyle style);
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

    /// Shrinks the text if it would be wider than `width`. Text that is far too wide is set in two small lines.
    void fitted_text(Font font, Vec2 at, float width, std::string_view str, Tint tint, Align align);

    /// Draws centred lines from the top of the box, somewhat smaller if they would not fit, and leaves out any that
    /// still do not. Returns the y at which they end.
    float paragraph(Font font, Box box, std::string_view str, Tint tint);

    /// Returns the height of a wrapped paragraph with no truncation.
    float height_of(Font font, float width, std::string_view str) const;

    float width_of(Font font, std::string_view str) const;

    // For the workshop, whose widgets ImGui draws.
    /// From the next frame on, widgets can show the text's characters, though ImGui does not shape them.
    void require_widget_text(std::string_view str) { widget_font_.require(str); }
    /// Draws shaped text across the current ImGui window.
    void widget_paragraph(std::string_view str);

    /// While this is set, every line of text is added to it.
    std::vector<DrawnText>* text_log = nullptr;

private:
    void load_fonts();
    float size_of(Font font) const;
    float line_height(Font font) const;
    TextShaper& shaper_of(Font font) const { return shapers_[font < Font::large_number ? 0 : 1]; }
    std::vector<std::string_view> wrap(Font font, float width, std::string_view str) const;
    void draw_scaled_text(Font font, float shrink, Vec2 at, std::string_view str, Tint tint, Align align);
    std::uint32_t packed(Tint tint) const;

    std::optional<ImGuiRenderer> renderer_; ///< made once there is an ImGui context
    FontLibrary library_;
    std::vector<std::unique_ptr<FontFace>> own_faces_; ///< the theme's
    mutable std::vector<TextShaper> shapers_;          ///< for text and for numbers
    GlyphAtlas glyphs_;
    WidgetFont widget_font_;
    ImDrawList* list_ = nullptr;
    CanvasShape shape_;
    ThemeDef theme_;
    TextStyle style_;
    std::map<std::uint64_t, std::optional<gl::Texture>> pictures_; ///< by digest
    Vec2 corner_;                                                  ///< of the viewport, in pixels from the top left
    Vec2 base_corner_;
    float scale_ = 0;
    float opacity_ = 1;
    float pixel_ratio_ = 1;
    float text_bottom_ = 0;
};

} // namespace totality
