#include "client/text/font_face.h"

#include <hb.h>
#include <stb_truetype.h>

#include <algorithm>
#include <cmath>

namespace totality {
namespace {

using Outline = std::vector<stbtt_vertex>;

/// Keeps a glyph within two ems of the pen, whatever its font says, which bounds its bitmap.
stbtt_vertex_type outline_coordinate(float value) {
    return static_cast<stbtt_vertex_type>(std::lround(std::clamp(value, -2 * FontFace::units, 2 * FontFace::units)));
}

void add_vertex(void* outline, unsigned char type, Vec2 to, Vec2 control = {}, Vec2 second_control = {}) {
    static_cast<Outline*>(outline)->push_back({outline_coordinate(to.x), outline_coordinate(to.y),
                                               outline_coordinate(control.x), outline_coordinate(control.y),
                                               outline_coordinate(second_control.x),
                                               outline_coordinate(second_control.y), type, 0});
}

Outline outline_of(hb_font_t* font, GlyphId glyph) {
    const std::unique_ptr<hb_draw_funcs_t, void (*)(hb_draw_funcs_t*)> pen{hb_draw_funcs_create(),
                                                                           hb_draw_funcs_destroy};
    hb_draw_funcs_set_move_to_func(
        pen.get(),
        [](hb_draw_funcs_t*, void* to, hb_draw_state_t*, float x, float y, void*) {
            add_vertex(to, STBTT_vmove, {x, y});
        },
        nullptr, nullptr);
    hb_draw_funcs_set_line_to_func(
        pen.get(),
        [](hb_draw_funcs_t*, void* to, hb_draw_state_t*, float x, float y, void*) {
            add_vertex(to, STBTT_vline, {x, y});
        },
        nullptr, nullptr);
    hb_draw_funcs_set_quadratic_to_func(
        pen.get(),
        [](hb_draw_funcs_t*, void* to, hb_draw_state_t*, float cx, float cy, float x, float y, void*) {
            add_vertex(to, STBTT_vcurve, {x, y}, {cx, cy});
        },
        nullptr, nullptr);
    hb_draw_funcs_set_cubic_to_func(
        pen.get(),
        [](hb_draw_funcs_t*, void* to, hb_draw_state_t*, float cx, float cy, float dx, float dy, float x, float y,
           void*) {
            add_vertex(to, STBTT_vcubic, {x, y}, {cx, cy}, {dx, dy});
        },
        nullptr, nullptr);
    Outline outline;
    hb_font_get_glyph_shape(font, static_cast<hb_codepoint_t>(glyph), pen.get(), &outline);
    return outline;
}

hb_font_t* new_font(const std::string& bytes) {
    hb_blob_t* blob =
        hb_blob_create(bytes.data(), static_cast<unsigned>(bytes.size()), HB_MEMORY_MODE_READONLY, nullptr, nullptr);
    hb_face_t* face = hb_face_create(blob, 0);
    hb_font_t* font = hb_font_create(face);
    hb_face_destroy(face);
    hb_blob_destroy(blob);
    hb_font_set_scale(font, static_cast<int>(FontFace::units), static_cast<int>(FontFace::units));
    return font;
}

} // namespace

FontFace::FontFace(std::string bytes) : bytes_(std::move(bytes)), font_(new_font(bytes_)) {
    if (hb_font_extents_t line{}; hb_font_get_h_extents(font_, &line) != 0 && line.ascender > line.descender) {
        ascent_ = static_cast<float>(line.ascender) / units;
        height_ = std::max(static_cast<float>(line.ascender - line.descender) / units, 0.5F);
    }
    hb_codepoint_t x = 0;
    if (hb_glyph_extents_t box{};
        hb_font_get_nominal_glyph(font_, 'x', &x) != 0 && hb_font_get_glyph_extents(font_, x, &box) != 0)
        x_height_ = static_cast<float>(box.y_bearing) / units;
}

FontFace::~FontFace() {
    hb_font_destroy(font_);
}

bool FontFace::has(char32_t character) const {
    hb_codepoint_t glyph = 0;
    return hb_font_get_nominal_glyph(font_, character, &glyph) != 0;
}

GlyphBitmap FontFace::rasterize(GlyphId glyph, float pixels_per_em, float shift) const {
    constexpr float flatness = 0.2F; // in pixels
    Outline outline = outline_of(font_, glyph);
    if (outline.empty()) return {};
    const float scale = pixels_per_em / units;
    Vec2 low{1e9F, 1e9F};
    Vec2 high = -low;
    const auto include = [&](float x, float y) {
        const Vec2 point{x * scale + shift, -y * scale};
        low = {std::min(low.x, point.x), std::min(low.y, point.y)};
        high = {std::max(high.x, point.x), std::max(high.y, point.y)};
    };
    for (const stbtt_vertex& vertex : outline) {
        include(vertex.x, vertex.y);
        if (vertex.type >= STBTT_vcurve) include(vertex.cx, vertex.cy);
        if (vertex.type == STBTT_vcubic) include(vertex.cx1, vertex.cy1);
    }
    // A clear border keeps its neighbours in an atlas from bleeding in.
    GlyphBitmap bitmap{static_cast<int>(std::floor(low.x)) - 1, static_cast<int>(std::floor(low.y)) - 1};
    bitmap.width = static_cast<int>(std::ceil(high.x)) + 1 - bitmap.left;
    bitmap.height = static_cast<int>(std::ceil(high.y)) + 1 - bitmap.top;
    bitmap.coverage.resize(static_cast<std::size_t>(bitmap.width) * bitmap.height);
    stbtt__bitmap target{bitmap.width, bitmap.height, bitmap.width, bitmap.coverage.data()};
    stbtt_Rasterize(&target, flatness, outline.data(), static_cast<int>(outline.size()), scale, scale, shift, 0,
                    bitmap.left, bitmap.top, 1, nullptr);
    return bitmap;
}

} // namespace totality
