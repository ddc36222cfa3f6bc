#include "client/render/tile_renderer.h"

namespace totality {
namespace {

const TileFrame* tile_frame_at(const TilePicture& picture, float clock) {
    float cycle = 0;
    for (const TileFrame& frame : picture.frames) cycle += frame.seconds;
    float left = std::fmod(clock, cycle);
    for (const TileFrame& frame : picture.frames) {
        left -= frame.seconds;
        if (left < 0) return &frame;
    }
    return &picture.frames.back();
}

} // namespace

TileRenderer::TileRenderer(TileArt art) : art_(std::move(art)), shown_(art_.pictures.size()) {
    for (Image& image : std::exchange(art_.images, {})) {
        bleed_edges(image);
        textures_.push_back(picture_texture(image, false));
    }
}

void TileRenderer::draw(const ViewProjection& projection, const Lighting& light, float clock) {
    std::ranges::transform(art_.pictures, shown_.begin(),
                           [&](const TilePicture& picture) { return tile_frame_at(picture, clock); });
    gl::set_blend_mode(gl::BlendMode::blended_on_top);
    batch_.begin(projection, light);
    constexpr PictureStyle blended{.cutout_alpha = 0};
    std::size_t image = 0;
    for (const DrawnTile& tile : art_.tiles) {
        const Vec2 half = (tile.across + tile.up) / 2;
        if (!projection.sphere_visible(with_height(tile.origin + half, 0),
                                       1.5F * (std::abs(half.x) + std::abs(half.y))))
            continue;
        const TileFrame& frame = *shown_[tile.picture];
        if (frame.image != image) batch_.draw(textures_[std::exchange(image, frame.image)], blended);
        batch_.add(
            {.corners = {with_height(tile.origin, 0), with_height(tile.origin + tile.across, 0),
                         with_height(tile.origin + tile.across + tile.up, 0), with_height(tile.origin + tile.up, 0)},
             .area = frame.area,
             .flips = tile.flips,
             .opacity = tile.opacity});
    }
    if (!textures_.empty()) batch_.draw(textures_[image], blended);
}

} // namespace totality
