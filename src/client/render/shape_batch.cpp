#include "client/render/shape_batch.h"

#include "core/trig.h"
#include "shaders.h"

namespace totality {

ShapeBatch::ShapeBatch() : program_(shaders::shape), geometry_(sizeof(Vertex)) {}

void ShapeBatch::spot(Vec3 centre, Vec3 across, Vec3 along, PremultipliedColor color, float hardness) {
    for (const Vec2 corner : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{1, 1}, Vec2{-1, 1}})
        vertices_.push_back({.position = centre + across * corner.x + along * corner.y,
                             .spot = corner,
                             .hardness = hardness,
                             .color = color});
}

void ShapeBatch::ribbon(Vec3 from, Vec3 to, float half_width, PremultipliedColor from_color,
                        PremultipliedColor to_color, float hardness, const ViewProjection& projection) {
    const Vec3 lateral =
        normalize_or(cross(to - from, projection.orthographic ? projection.forward : from - projection.eye),
                     projection.right) *
        half_width;
    const auto corner = [&](Vec3 end, float side, PremultipliedColor color) {
        vertices_.push_back(
            {.position = end + lateral * side, .spot = {side, 0}, .hardness = hardness, .color = color});
    };
    corner(from, -1, from_color);
    corner(from, 1, from_color);
    corner(to, 1, to_color);
    corner(to, -1, to_color);
}

void ShapeBatch::quad(const std::array<Vec3, 4>& corners, PremultipliedColor near, PremultipliedColor far) {
    for (std::size_t i = 0; i < corners.size(); ++i)
        vertices_.push_back({.position = corners[i], .color = i < 2 ? near : far});
}

void ShapeBatch::band(const Capsule& shape, float inner, float outer, PremultipliedColor inner_color,
                      PremultipliedColor outer_color) {
    const int steps = std::clamp(static_cast<int>(7 + 3 * outer), 8, 24); // per half turn
    const Vec2 turn = unit_vector(pi / static_cast<float>(steps));
    const auto piece = [&](Vec2 first, Vec2 first_dir, Vec2 second, Vec2 second_dir) {
        quad({with_height(first + first_dir * inner, 0), with_height(second + second_dir * inner, 0),
              with_height(second + second_dir * outer, 0), with_height(first + first_dir * outer, 0)},
             inner_color, outer_color);
    };

    Vec2 dir = -left_of(normalize_or(shape.to - shape.from, Vec2{1, 0}));
    for (const auto& [end, other] : {std::pair{shape.to, shape.from}, std::pair{shape.from, shape.to}}) {
        for (int step = 0; step < steps; ++step) {
            const Vec2 next = rotate(dir, turn);
            piece(end, dir, end, next);
            dir = next;
        }
        if (end != other) piece(end, dir, other, dir);
    }
}

void ShapeBatch::sector(Vec2 centre, float inner, float outer, float from, float to, PremultipliedColor inner_color,
                        PremultipliedColor outer_color, float tail) {
    const int steps = 1 + static_cast<int>(std::abs(to - from) * 7);
    const auto corner = [&](int step, float radius, PremultipliedColor color) {
        const float fraction = static_cast<float>(step) / static_cast<float>(steps);
        vertices_.push_back({.position = with_height(centre + unit_vector(mix(from, to, fraction)) * radius, 0),
                             .color = color * mix(tail, 1.0F, fraction)});
    };
    for (int step = 0; step < steps; ++step) {
        corner(step, inner, inner_color);
        corner(step + 1, inner, inner_color);
        corner(step + 1, outer, outer_color);
        corner(step, outer, outer_color);
    }
}

void ShapeBatch::glyph(const GlyphStyle& style, Vec3 centre, Vec3 across, Vec3 along, PremultipliedColor color) {
    if (style.shape == Glyph::glow || style.shape == Glyph::disc)
        return spot(centre, across, along, color, style.shape == Glyph::glow ? soft_edge : hard_edge);
    const auto [entry, is_new] = glyphs_.try_emplace(style);
    if (is_new) entry->second = glyph_quads(style);
    for (const auto& [corners, near, far] : entry->second)
        for (std::size_t i = 0; i < corners.size(); ++i)
            vertices_.push_back({.position = centre + across * corners[i].x + along * corners[i].y,
                                 .color = color * (i < 2 ? near : far)});
}

float ShapeBatch::coverage(const ViewProjection& projection) const {
    const auto strength_of = [](const Vertex& vertex) {
        const auto [color, alpha] = vertex.color;
        return std::max({color.r, color.g, color.b, 0.3F * alpha});
    };
    float sum = 0;
    for (std::size_t i = 0; i + 3 < vertices_.size(); i += 4) {
        const std::span<const Vertex> quad = std::span{vertices_}.subspan(i, 4);
        const Vec3 area = cross(quad[2].position - quad[0].position, quad[3].position - quad[1].position) / 2;
        const float filled = quad[0].spot == Vec2{} ? 1 : 0.4F;
        sum += projection.screen_share(quad[0].position, std::abs(dot(area, projection.forward))) * filled *
               (strength_of(quad[0]) + strength_of(quad[2])) / 2;
    }
    return sum;
}

void ShapeBatch::draw(const ViewProjection& projection, float opacity, PremultipliedColor recolor) {
    if (vertices_.empty()) return;
    program_.use();
    program_.set("view_projection", projection.matrix());
    program_.set("opacity", opacity);
    program_.set("recolor", recolor.rgb, recolor.alpha);
    geometry_.set_vertices<Vertex>(vertices_);
    geometry_.draw_quads(vertices_.size());
    vertices_.clear();
}

} // namespace totality
