#include "client/render/mesh.h"

#include "content/assets/model_fit.h"
#include "core/random.h"

namespace totality {
namespace {

using Triangle = std::array<Vec3, 3>;

/// Every primitive except the blade is a profile of (width, height) fractions, revolved about the vertical axis.
std::vector<Vec2> outline_of(const Part& part) {
    std::vector<Vec2> outline;
    if (part.shape == Solid::lathe) {
        outline = part.profile;
    } else if (part.shape == Solid::ball) {
        const int bands = std::max(2, 2 * part.sides / 3);
        for (int i = 0; i <= bands; ++i) {
            const Vec2 way = direction(pi * static_cast<float>(i) / static_cast<float>(bands));
            outline.push_back({i % bands == 0 ? 0 : way.y, (1 - way.x) / 2});
        }
    } else {
        const int bands = part.bend == Vec2{} ? 1 : 3;
        for (int i = 0; i <= bands; ++i) {
            const float height = static_cast<float>(i) / static_cast<float>(bands);
            outline.push_back(
                {part.shape == Solid::box ? std::numbers::sqrt2_v<float> : mix(1.0F, part.taper, height), height});
        }
    }
    return outline;
}

/// Returns a part's triangles, fitted to a box that is 1 wide and runs from z = 0 to 1.
std::vector<Triangle> unit_solid(const Part& part, Random& random) {
    if (part.shape == Solid::blade)
        return {{{{0, -0.5F, 0}, {0, 0.5F, 0}, {0, 0, 1}}}, {{{0, 0.5F, 0}, {0, -0.5F, 0}, {0, 0, 1}}}};

    const int sides = part.shape == Solid::box ? 4 : part.sides;
    std::vector<std::vector<Vec3>> rings;
    for (const Vec2 point : outline_of(part)) {
        std::vector<Vec3>& ring = rings.emplace_back();
        for (int side = 0; side < sides; ++side) {
            const float angle =
                tau * (static_cast<float>(side) + (part.shape == Solid::box ? 0.5F : 0)) / static_cast<float>(sides);
            const Vec3 stray{random.either_way(part.rough), random.either_way(part.rough),
                             random.either_way(part.rough)};
            ring.push_back(point.x == 0 && side > 0 ? ring.front()
                                                    : lift(direction(angle) * (point.x / 2), point.y) + stray);
        }
    }

    std::vector<Triangle> triangles;
    for (int side = 0; side < sides; ++side) {
        const int next = (side + 1) % sides;
        for (std::size_t ring = 1; ring < rings.size(); ++ring) {
            triangles.push_back({rings[ring - 1][side], rings[ring - 1][next], rings[ring][next]});
            triangles.push_back({rings[ring - 1][side], rings[ring][next], rings[ring][side]});
        }
        if (side == 0 || next == 0) continue;
        triangles.push_back({rings.back()[0], rings.back()[side], rings.back()[next]});
        triangles.push_back({rings.front()[0], rings.front()[next], rings.front()[side]});
    }
    return triangles;
}

Vec3 placed(const Part& part, Vec3 unit) {
    const bool centred = !part.to && (part.shape == Solid::box || part.shape == Solid::ball);
    const float height = part.to ? distance(part.at, *part.to) : part.size.z;
    Vec3 p = lift(Vec2{unit.x * part.size.x, unit.y * part.size.y} + part.bend * square(unit.z),
                  (unit.z - (centred ? 0.5F : 0)) * height);

    const auto turn = [](float& a, float& b, float degrees) {
        const Vec2 turned = rotate({a, b}, direction(radians(degrees)));
        a = turned.x;
        b = turned.y;
    };
    turn(p.y, p.z, part.turn.x);
    turn(p.z, p.x, part.turn.y);
    turn(p.x, p.y, part.turn.z);
    if (!part.to) return part.at + p;

    const Vec3 along = unit_or(*part.to - part.at, Vec3{0, 0, 1});
    const Vec3 across = unit_or(cross(Vec3{0, 0, 1}, along), Vec3{0, 1, 0});
    return part.at + cross(across, along) * p.x + across * p.y + along * p.z;
}

/// The transform of one copy of a part: rotated about the vertical axis, optionally mirrored, and scaled with the
/// model.
struct Copy {
    Vec2 turn;
    float side;
    float scale;

    Vec3 operator()(Vec3 point) const {
        const Vec2 flat = rotate(point.xy(), turn);
        return Vec3{flat.x, flat.y * side, point.z} * scale;
    }
};

MeshVertex animated(const Part& part, const Copy& copy, Vec3 position) {
    MeshVertex vertex{.position = position,
                      .phase = part.phase,
                      .color = part.color,
                      .glow = part.glow,
                      .pivot = copy(part.pivot.value_or(part.at)),
                      .axis = {0, 0, 1}};
    switch (part.motion) {
        case PartMotion::still: break;
        case PartMotion::swing:
            vertex.axis = {0, 1, 0};
            vertex.swing = radians(part.amount) * copy.side;
            break;
        case PartMotion::flap:
            vertex.axis = {1, 0, 0};
            vertex.swing = radians(part.amount) * copy.side;
            break;
        case PartMotion::spin: vertex.spin = radians(part.amount); break;
        case PartMotion::bob:
            vertex.slides = 1;
            vertex.swing = part.amount / 100 * copy.scale;
            break;
        case PartMotion::sway:
            vertex.axis = {0.8F, 0.6F, 0};
            vertex.slides = 1;
            vertex.swing = part.amount / 100 * std::abs(position.z - vertex.pivot.z);
            break;
    }
    return vertex;
}

void add_copy(Mesh& mesh, const Part& part, const Copy& copy, const std::vector<Triangle>& solid) {
    for (Triangle corners : solid) {
        for (Vec3& corner : corners) corner = copy(placed(part, corner));
        if (copy.side < 0) std::swap(corners[1], corners[2]);
        const Vec3 area = cross(corners[1] - corners[0], corners[2] - corners[0]);
        if (length(area) < 1e-5F) continue;
        // A blade is lit as if it lay nearly flat, so that its two faces match the ground and each other.
        const Vec3 normal =
            unit_or(area / length(area) + Vec3{0, 0, part.shape == Solid::blade ? 1.5F : 0}, Vec3{0, 0, 1});
        for (const Vec3 corner : corners) {
            mesh.vertices.push_back(animated(part, copy, corner));
            mesh.vertices.back().normal = normal;
        }
    }
}

void add_facets(Mesh& mesh, const ModelDef& model) {
    const Copy copy{{1, 0}, 1, model.scale};
    for (const auto& [corners, color, glow] : fitted_to_height(model.facets, model.height)) {
        const Part part{.color = color, .glow = glow, .motion = model.motion, .amount = model.amount};
        const Vec3 normal =
            unit_or(cross((corners[1] - corners[0]) * 100, (corners[2] - corners[0]) * 100), Vec3{0, 0, 1});
        for (const Vec3 corner : corners)
            mesh.vertices.emplace_back(animated(part, copy, copy(corner))).normal = normal;
    }
}

} // namespace

Mesh build_mesh(const ModelDef& model) {
    Mesh mesh{.tempo = model.tempo};
    add_facets(mesh, model);
    Random random = stream(model.parts.size(), "mesh");
    for (const Part& part : model.parts) {
        const std::vector<Triangle> solid = unit_solid(part, random);
        for (int i = 0; i < part.repeat; ++i) {
            const Vec2 turn = direction(tau * static_cast<float>(i) / static_cast<float>(part.repeat));
            add_copy(mesh, part, {turn, 1, model.scale}, solid);
            if (part.mirror) add_copy(mesh, part, {turn, -1, model.scale}, solid);
        }
    }
    for (const MeshVertex& vertex : mesh.vertices) {
        mesh.reach = std::max(mesh.reach, length(vertex.position.xy()));
        mesh.bottom = std::min(mesh.bottom, vertex.position.z);
        mesh.top = std::max(mesh.top, vertex.position.z);
    }
    mesh.radius = 0.01F;
    for (const MeshVertex& vertex : mesh.vertices)
        mesh.radius = std::max(mesh.radius, distance(vertex.position, mesh.middle()));
    return mesh;
}

ModelDef placeholder_model() {
    return {.parts = {{.shape = Solid::ball, .at = {0, 0, 0.6F}, .size = {0.8F, 0.8F, 1.2F}, .color = rgb(0xB8B0A0)},
                      {.shape = Solid::box,
                       .at = {0.34F, 0.13F, 0.8F},
                       .size = {0.1F, 0.1F, 0.16F},
                       .color = rgb(0x201428),
                       .mirror = true}}};
}

} // namespace totality
