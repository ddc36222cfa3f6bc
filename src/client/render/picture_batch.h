/// Draws quads that each show part of a picture: sprites and tiles.
#pragma once

#include "client/render/lighting.h"
#include "content/assets/sprite_sheet.h"

namespace totality {

struct PictureQuad {
    std::array<Vec3, 4> corners; ///< anticlockwise from the bottom left
    PixelRect area;
    std::uint8_t flips = 0; ///< Tiled's flags, from the highest bit: horizontal, vertical, diagonal
    Color tint;
    float tint_amount = 0;
    float opacity = 1;
};

constexpr std::uint8_t flip_horizontally = 4;

struct PictureStyle {
    Color tint;          ///< multiplies its colours
    bool smooth = false; ///< otherwise its pixels have sharp edges
    /// A cut-out writes this alpha. If it is 0, the picture is blended instead.
    float cutout_alpha = 1;
};

gl::Texture picture_texture(const Image& image, bool smooth);

class PictureBatch {
public:
    PictureBatch();

    void begin(const ViewProjection& projection, const Lighting& light) const;
    /// Replaces the projection that `begin` set.
    void set_matrix(const Matrix& matrix) const { program_.set("view_projection", matrix); }
    void add(const PictureQuad& quad);
    /// Draws the queued quads and clears the queue.
    void draw(const gl::Texture& texture, const PictureStyle& style);

private:
    /// The layout matches the attributes in shaders/picture.glsl.
    struct Vertex {
        Vec3 position;
        float opacity;
        Vec2 pixel;
        Vec2 unused;
        Rect area;
        Color tint;
        float tint_amount;
    };

    gl::Program program_;
    gl::Geometry geometry_;
    std::vector<Vertex> vertices_;
};

} // namespace totality
