#include "client/render/picture_batch.h"

#include "shaders.h"

namespace totality {

gl::Texture picture_texture(const Image& image, bool smooth) {
    gl::Texture texture{{image.width, image.height}, smooth ? gl::Sampling::mipmapped : gl::Sampling::linear};
    texture.fill(image.pixels());
    if (smooth) texture.build_mipmaps();
    return texture;
}

PictureBatch::PictureBatch() : program_(shaders::picture), geometry_(sizeof(Vertex)) {}

void PictureBatch::begin(const ViewProjection& projection, const Lighting& light) const {
    light.apply(program_, projection);
    const Color average = light.average();
    program_.set("relight", Color{std::min(average.r, 1.0F), std::min(average.g, 1.0F), std::min(average.b, 1.0F)});
}

void PictureBatch::add(const PictureQuad& quad) {
    const Vec2 low{static_cast<float>(quad.area.x), static_cast<float>(quad.area.y)};
    const Vec2 size{static_cast<float>(quad.area.width), static_cast<float>(quad.area.height)};
    constexpr std::array<Vec2, 4> shown{{{0, 1}, {1, 1}, {1, 0}, {0, 0}}};
    for (std::size_t i = 0; i < shown.size(); ++i) {
        Vec2 at{(quad.flips & 4U) != 0 ? 1 - shown[i].x : shown[i].x,
                (quad.flips & 2U) != 0 ? 1 - shown[i].y : shown[i].y};
        if ((quad.flips & 1U) != 0) std::swap(at.x, at.y);
        vertices_.push_back({quad.corners[i],
                             quad.opacity,
                             low + Vec2{at.x * size.x, at.y * size.y},
                             {},
                             {low, low + size},
                             quad.tint,
                             quad.tint_amount});
    }
}

void PictureBatch::draw(const gl::Texture& texture, const PictureStyle& style) {
    if (vertices_.empty()) return;
    program_.set("picture_tint", style.tint, style.cutout_alpha);
    program_.set("pixel_size", Vec3{1 / static_cast<float>(texture.size().width),
                                    1 / static_cast<float>(texture.size().height), style.smooth ? 1.0F : 0.0F});
    texture.bind(0);
    geometry_.set_vertices<Vertex>(vertices_);
    geometry_.draw_quads(vertices_.size());
    vertices_.clear();
}

} // namespace totality
