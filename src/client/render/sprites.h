/// Batches unlit, untextured shapes: soft spots, ribbons and rings. Each batch is one draw call.
#pragma once

#include "client/render/gl.h"

#include <vector>

namespace totality {

/// A colour with premultiplied alpha. With zero alpha it is additive.
struct Ink {
    Color light{0, 0, 0};
    float cover = 0;

    friend constexpr Ink operator*(Ink ink, float share) { return {ink.light * share, ink.cover * share}; }
};

constexpr Ink shine(Color color, float strength = 1) {
    return {color * strength, 0};
}
constexpr Ink paint(Color color, float opacity = 1) {
    return {color * opacity, opacity};
}

/// Values for the `hardness` of a shape's edge.
constexpr float soft = 1;
constexpr float firm = 2.2F;
constexpr float crisp = 7;

class Sprites {
public:
    Sprites();

    /// Adds an ellipse with these two half axes.
    void spot(Vec3 centre, Vec3 across, Vec3 along, Ink ink, float hardness);

    /// Adds a round spot that faces the camera.
    void spot(Vec3 centre, float radius, Ink ink, float hardness, const Lens& lens) {
        spot(centre, lens.right * radius, lens.up * radius, ink, hardness);
    }

    /// Adds a round spot that lies on the ground.
    void pool(Vec2 centre, float radius, Ink ink, float hardness) {
        spot(lift(centre, 0), {radius, 0, 0}, {0, radius, 0}, ink, hardness);
    }

    /// Adds a strip that faces the camera and fades toward its sides.
    void ribbon(Vec3 from, Vec3 to, float half_width, Ink from_ink, Ink to_ink, float hardness, const Lens& lens);

    /// `near` colours the first two corners, and `far` the others.
    void quad(const std::array<Vec3, 4>& corners, Ink near, Ink far);

    /// Adds a ring on the ground, between `inner` and `outer` metres from a capsule's segment.
    void band(const Capsule& shape, float inner, float outer, Ink inner_ink, Ink outer_ink);

    /// Adds the part of a circular ring between two angles. Its colour starts at `tail` times full strength.
    void sector(Vec2 centre, float inner, float outer, float from, float to, Ink inner_ink, Ink outer_ink, float tail);

    /// Draws the queued shapes in order and clears the queue. Colours are blended toward `recolor` by its alpha.
    void draw(const Lens& lens, float opacity = 1, Ink wash = {});

private:
    struct Vertex {
        Vec3 position;
        float unused = 0;
        Vec2 spot;
        float hardness = 1;
        float spare = 0;
        Ink ink;
    };

    gl::Program program_;
    gl::Geometry geometry_;
    std::vector<Vertex> vertices_;
};

} // namespace totality
