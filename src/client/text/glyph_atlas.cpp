#include "client/text/glyph_atlas.h"

#include <imgui.h>

#include <cmath>
#include <utility>

namespace totality {
namespace {

constexpr int glyph_page_side = 1024;
constexpr std::size_t max_glyph_pages = 3;
constexpr float size_step = 0.5F;    ///< in pixels an em
constexpr float max_raster_em = 250; ///< larger text is scaled up, so that any glyph fits in a page
/// Small text is placed to a fraction of a pixel, which keeps its spacing even.
constexpr int subpixel_steps = 3;
constexpr float max_subpixel_em = 40;

} // namespace

std::size_t GlyphAtlas::KeyHash::operator()(const Key& key) const {
    return std::hash<const FontFace*>{}(key.face) ^
           ((static_cast<std::size_t>(key.glyph) * 1024 + key.size) * subpixel_steps + key.shift);
}

GlyphAtlas::Entry GlyphAtlas::add(const Key& key) {
    const GlyphBitmap bitmap = key.face->rasterize(key.glyph, static_cast<float>(key.size) * size_step,
                                                   static_cast<float>(key.shift) / subpixel_steps);
    if (bitmap.coverage.empty()) return {};
    if (row_left_ + bitmap.width > glyph_page_side) {
        row_top_ += std::exchange(row_height_, 0);
        row_left_ = 0;
    }
    if (pages_.empty() || row_top_ + bitmap.height > glyph_page_side) {
        pages_.emplace_back(Size{glyph_page_side, glyph_page_side}, gl::Sampling::linear)
            .fill(std::vector<gl::Texel>(std::size_t{glyph_page_side} * glyph_page_side, {255, 255, 255, 0}));
        row_left_ = row_top_ = row_height_ = 0;
    }
    std::vector<gl::Texel> texels;
    texels.reserve(bitmap.coverage.size());
    for (const std::uint8_t alpha : bitmap.coverage) texels.push_back({255, 255, 255, alpha});
    pages_.back().fill({{bitmap.width, bitmap.height}, row_left_, row_top_}, texels);

    const auto as_point = [](int x, int y) { return Vec2{static_cast<float>(x), static_cast<float>(y)}; };
    const Entry entry{&pages_.back(), as_point(row_left_, row_top_), as_point(bitmap.width, bitmap.height),
                      as_point(bitmap.left, bitmap.top)};
    row_left_ += bitmap.width;
    row_height_ = std::max(row_height_, bitmap.height);
    return entry;
}

void GlyphAtlas::draw(ImDrawList& list, const ShapedLine& line, const Pen& pen) {
    const float em = pen.em * pen.pixel_ratio;
    const Vec2 origin{pen.origin.x * pen.pixel_ratio, std::round(pen.origin.y * pen.pixel_ratio)};
    const auto in_list = [&](Vec2 pixels) { return ImVec2{pixels.x / pen.pixel_ratio, pixels.y / pen.pixel_ratio}; };
    const auto in_page = [](Vec2 pixels) { return ImVec2{pixels.x / glyph_page_side, pixels.y / glyph_page_side}; };
    const gl::Texture* bound = nullptr;
    for (const ShapedGlyph& glyph : line.glyphs) {
        const float size = em * glyph.scale;
        const float stretch = std::max(size / max_raster_em, 1.0F);
        const Vec2 at = origin + glyph.position * em;
        const float left = size < max_subpixel_em ? std::floor(at.x) : std::round(at.x);
        const Key key{glyph.face, glyph.id, static_cast<int>(std::lround(size / stretch / size_step)),
                      size < max_subpixel_em ? static_cast<int>((at.x - left) * subpixel_steps) : 0};
        if (key.size <= 0) continue;
        const auto [found, is_new] = entries_.try_emplace(key);
        if (is_new) found->second = add(key);
        const Entry& entry = found->second;
        if (entry.page == nullptr) continue;
        if (entry.page != bound) {
            if (std::exchange(bound, entry.page) != nullptr) list.PopTextureID();
            list.PushTextureID(reinterpret_cast<ImTextureID>(std::uintptr_t{bound->id()}));
        }
        const Vec2 corner = Vec2{left, std::round(at.y)} + entry.offset * stretch;
        list.PrimReserve(6, 4);
        list.PrimRectUV(in_list(corner), in_list(corner + entry.size * stretch), in_page(entry.corner),
                        in_page(entry.corner + entry.size), pen.color);
    }
    if (bound != nullptr) list.PopTextureID();
}

void GlyphAtlas::trim() {
    if (pages_.size() > max_glyph_pages) clear();
}

void GlyphAtlas::clear() {
    entries_.clear();
    pages_.clear();
}

} // namespace totality
