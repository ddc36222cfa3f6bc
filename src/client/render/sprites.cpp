#include "client/render/sprites.h"

#include "core/trig.h"
#include "shaders.h"

namespace totality {

Sprites::Sprites() : program_(shaders::sprite), geometry_(sizeof(Vertex)) {}

void Sprites::spot(Vec3 centre, Vec3 across, Vec3 along, Ink ink, float hardness) {
    for (const Vec2 corner : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{1, 1}, Vec2{-1, 1}})
        vertices_.push_back({.position = centre + across * corner.x + along * corner.y,
                             .spot = corner,
                             .hardness = hardness,
                             .ink = ink});
}

void Sprites::ribbon(Vec3 from, Vec3 to, float half_width, Ink from_ink, Ink to_ink, float hardness, const Lens& lens) {
    const Vec3 aside =
        unit_or(cross(to - from, lens.orthographic ? lens.forward : from - lens.eye), lens.right) * half_width;
    const auto corner = [&](Vec3 end, float side, Ink ink) {
        vertices_.push_back({.position = end + aside * side, .spot = {side, 0}, .hardness = hardness, .ink = ink});
    };
    corner(from, -1, from_ink);
    corner(from, 1, from_ink);
    corner(to, 1, to_ink);
    corner(to, -1, to_ink);
}

void Sprites::quad(const std::array<Vec3, 4>& corners, Ink near, Ink far) {
    for (std::size_t i = 0; i < corners.size(); ++i)
        vertices_.push_back({.position = corners[i], .ink = i < 2 ? near : far});
}

void Sprites::band(const Capsule& shape, float inner, float outer, Ink inner_ink, Ink outer_ink) {
    const int steps = std::clamp(static_cast<int>(7 + 3 * outer), 8, 24); // per half turn
    const Vec2 turn = direction(pi / static_cast<float>(steps));
    const auto piece = [&](Vec2 first, Vec2 first_way, Vec2 second, Vec2 second_way) {
        quad({lift(first + first_way * inner, 0), lift(second + second_way * inner, 0),
              lift(second + second_way * outer, 0), lift(first + first_way * outer, 0)},
             inner_ink, outer_ink);
    };

    Vec2 way = -left_of(unit_or(shape.to - shape.from, Vec2{1, 0}));
    for (const auto& [end, other] : {std::pair{shape.to, shape.from}, std::pair{shape.from, shape.to}}) {
        for (int step = 0; step < steps; ++step) {
            const Vec2 next = rotate(way, turn);
            piece(end, way, end, next);
            way = next;
        }
        if (end != other) piece(end, way, other, way);
    }
}

void Sprites::sector(Vec2 centre, float inner, float outer, float from, float to, Ink inner_ink, Ink outer_ink,
                     float tail) {
    const int steps = 1 + static_cast<int>(std::abs(to - from) * 7);
    const auto corner = [&](int step, float radius, Ink ink) {
        const float share = static_cast<float>(step) / static_cast<float>(steps);
        vertices_.push_back({.position = lift(centre + direction(mix(from, to, share)) * radius, 0),
                             .ink = ink * mix(tail, 1.0F, share)});
    };
    for (int step = 0; step < steps; ++step) {
        corner(step, inner, inner_ink);
        corner(step + 1, inner, inner_ink);
        corner(step + 1, outer, outer_ink);
        corner(step, outer, outer_ink);
    }
}

void Sprites::draw(const Lens& lens, float opacity, Ink wash) {
    if (vertices_.empty()) return;
    program_.use();
    program_.set("view_projection", lens.matrix());
    program_.set("opacity", opacity);
    program_.set("recolor", wash.light, wash.cover);
    geometry_.set_vertices<Vertex>(vertices_);
    geometry_.draw_quads(vertices_.size());
    vertices_.clear();
}

} // namespace totality
