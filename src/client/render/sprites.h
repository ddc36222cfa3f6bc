/// Soft spots, ribbons and rings: everything that is drawn without light. One batch is one draw call.
#pragma once

#include "client/render/gl.h"

#include <vector>

namespace totality {

/// A premultiplied colour. With no cover it only adds light.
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

/// How sharply a spot ends.
constexpr float soft = 1;
constexpr float firm = 2.2F;
constexpr float crisp = 7;

class Sprites {
public:
    Sprites();

    /// An ellipse with these two half axes.
    void spot(Vec3 centre, Vec3 across, Vec3 along, Ink ink, float hardness);

    /// A round spot that faces the lens.
    void spot(Vec3 centre, float radius, Ink ink, float hardness, const Lens& lens) {
        spot(centre, lens.right * radius, lens.up * radius, ink, hardness);
    }

    /// A round spot that lies on the ground.
    void pool(Vec2 centre, float radius, Ink ink, float hardness) {
        spot(lift(centre, 0), {radius, 0, 0}, {0, radius, 0}, ink, hardness);
    }

    /// A strip that faces the lens, and fades toward its sides.
    void ribbon(Vec3 from, Vec3 to, float half_width, Ink from_ink, Ink to_ink, float hardness, const Lens& lens);

    /// `near` colours the first two corners, and `far` the others.
    void quad(const std::array<Vec3, 4>& corners, Ink near, Ink far);

    /// The ground between two outlines of a capsule's segment, at these distances from it.
    void band(const Capsule& shape, float inner, float outer, Ink inner_ink, Ink outer_ink);

    /// A part of such a band round a point, between two angles. Its ink starts at `tail` times its strength.
    void sector(Vec2 centre, float inner, float outer, float from, float to, Ink inner_ink, Ink outer_ink, float tail);

    /// Draws what was added, in order, and forgets it.
    /// Its light is turned toward `wash` by that colour's cover.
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
