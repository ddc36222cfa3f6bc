/// Batches unlit, untextured shapes: soft spots, ribbons and rings. Each batch is one draw call.
#pragma once

#include "client/render/gl.h"

#include "client/render/glyphs.h"
#include <map>
#include <vector>

namespace totality {

/// A colour with premultiplied alpha. With zero alpha it is additive.
struct PremultipliedColor {
    Color rgb{0, 0, 0};
    float alpha = 0;

    friend constexpr PremultipliedColor operator*(PremultipliedColor color, float fraction) {
        return {color.rgb * fraction, color.alpha * fraction};
    }
};

constexpr PremultipliedColor additive(Color color, float strength = 1) {
    return {color * strength, 0};
}
constexpr PremultipliedColor premultiplied(Color color, float opacity = 1) {
    return {color * opacity, opacity};
}

/// Values for the `hardness` of a shape's edge.
constexpr float soft_edge = 1;
constexpr float medium_edge = 2.2F;
constexpr float hard_edge = 7;

class ShapeBatch {
public:
    ShapeBatch();

    /// Adds an ellipse with these two half axes.
    void spot(Vec3 centre, Vec3 across, Vec3 along, PremultipliedColor color, float hardness);

    /// Adds a round spot that faces the camera.
    void spot(Vec3 centre, float radius, PremultipliedColor color, float hardness, const ViewProjection& projection) {
        spot(centre, projection.right * radius, projection.up * radius, color, hardness);
    }

    /// Adds a round spot that lies on the ground.
    void ground_spot(Vec2 centre, float radius, PremultipliedColor color, float hardness) {
        spot(with_height(centre, 0), {radius, 0, 0}, {0, radius, 0}, color, hardness);
    }

    /// Adds a strip that faces the camera and fades toward its sides.
    void ribbon(Vec3 from, Vec3 to, float half_width, PremultipliedColor from_color, PremultipliedColor to_color,
                float hardness, const ViewProjection& projection);

    /// `near` colours the first two corners, and `far` the others.
    void quad(const std::array<Vec3, 4>& corners, PremultipliedColor near, PremultipliedColor far);

    /// Adds a ring on the ground, between `inner` and `outer` metres from a capsule's segment.
    void band(const Capsule& shape, float inner, float outer, PremultipliedColor inner_color,
              PremultipliedColor outer_color);

    /// Adds the part of a circular ring between two angles. Its colour starts at `tail` times full strength.
    void sector(Vec2 centre, float inner, float outer, float from, float to, PremultipliedColor inner_color,
                PremultipliedColor outer_color, float tail);

    /// Adds a glyph with these two half axes.
    void glyph(const GlyphStyle& style, Vec3 centre, Vec3 across, Vec3 along, PremultipliedColor color);

    /// Estimates the fraction of the screen that the queued shapes cover, each weighted by its strength.
    float coverage(const ViewProjection& projection) const;

    /// Draws the queued shapes in order and clears the queue. Colours are blended toward `recolor` by its alpha.
    void draw(const ViewProjection& projection, float opacity = 1, PremultipliedColor recolor = {});

private:
    struct Vertex {
        Vec3 position;
        float unused = 0;
        Vec2 spot;
        float hardness = 1;
        float padding = 0;
        PremultipliedColor color;
    };

    gl::Program program_;
    gl::Geometry geometry_;
    std::vector<Vertex> vertices_;
    std::map<GlyphStyle, std::vector<GlyphQuad>> glyphs_;
};

} // namespace totality
