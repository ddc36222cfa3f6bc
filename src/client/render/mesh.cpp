#include "client/render/mesh.h"

#include "core/random.h"

namespace totality {
namespace {

using Triangle = std::array<Vec3, 3>;

/// Every primitive except the blade is a profile of (width, height) fractions, revolved about the vertical axis.
std::vector<Vec2> lathe_profile(const ModelPart& part) {
    std::vector<Vec2> outline;
    if (part.shape == PrimitiveShape::lathe) {
        outline = part.profile;
    } else if (part.shape == PrimitiveShape::ball) {
        const int bands = std::max(2, 2 * part.sides / 3);
        for (int i = 0; i <= bands; ++i) {
            const Vec2 dir = unit_vector(pi * static_cast<float>(i) / static_cast<float>(bands));
            outline.push_back({i % bands == 0 ? 0 : dir.y, (1 - dir.x) / 2});
        }
    } else {
        const int bands = part.bend == Vec2{} ? 1 : 3;
        for (int i = 0; i <= bands; ++i) {
            const float height = static_cast<float>(i) / static_cast<float>(bands);
            outline.push_back(
                {part.shape == PrimitiveShape::box ? std::numbers::sqrt2_v<float> : mix(1.0F, part.taper, height),
                 height});
        }
    }
    return outline;
}

/// Returns a part's triangles, fitted to a box that is 1 wide and runs from z = 0 to 1.
std::vector<Triangle> unit_primitive(const ModelPart& part, Random& random) {
    if (part.shape == PrimitiveShape::blade)
        return {{{{0, -0.5F, 0}, {0, 0.5F, 0}, {0, 0, 1}}}, {{{0, 0.5F, 0}, {0, -0.5F, 0}, {0, 0, 1}}}};

    const int sides = part.shape == PrimitiveShape::box ? 4 : part.sides;
    std::vector<std::vector<Vec3>> rings;
    for (const Vec2 point : lathe_profile(part)) {
        std::vector<Vec3>& ring = rings.emplace_back();
        for (int side = 0; side < sides; ++side) {
            const float angle = tau * (static_cast<float>(side) + (part.shape == PrimitiveShape::box ? 0.5F : 0)) /
                                static_cast<float>(sides);
            const Vec3 jitter{random.symmetric(part.rough), random.symmetric(part.rough), random.symmetric(part.rough)};
            ring.push_back(point.x == 0 && side > 0
                               ? ring.front()
                               : with_height(unit_vector(angle) * (point.x / 2), point.y) + jitter);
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

Vec3 part_to_model(const ModelPart& part, Vec3 unit) {
    const bool centred = !part.to && (part.shape == PrimitiveShape::box || part.shape == PrimitiveShape::ball);
    const float height = part.to ? distance(part.at, *part.to) : part.size.z;
    Vec3 p = with_height(Vec2{unit.x * part.size.x, unit.y * part.size.y} + part.bend * square(unit.z),
                         (unit.z - (centred ? 0.5F : 0)) * height);

    const auto turn = [](float& a, float& b, float degrees) {
        const Vec2 turned = rotate({a, b}, unit_vector(radians(degrees)));
        a = turned.x;
        b = turned.y;
    };
    turn(p.y, p.z, part.turn.x);
    turn(p.z, p.x, part.turn.y);
    turn(p.x, p.y, part.turn.z);
    if (!part.to) return part.at + p;

    const Vec3 along = normalize_or(*part.to - part.at, Vec3{0, 0, 1});
    const Vec3 across = normalize_or(cross(Vec3{0, 0, 1}, along), Vec3{0, 1, 0});
    return part.at + cross(across, along) * p.x + across * p.y + along * p.z;
}

/// The transform of one copy of a part: rotated about the vertical axis, optionally mirrored, and scaled with the
/// model.
struct PartTransform {
    Vec2 turn;
    float side;
    float scale;

    Vec3 operator()(Vec3 point) const {
        const Vec2 flat = rotate(point.xy(), turn);
        return Vec3{flat.x, flat.y * side, point.z} * scale;
    }
};

MeshVertex animated_vertex(const ModelPart& part, const PartTransform& transform, Vec3 position) {
    MeshVertex vertex{.position = position,
                      .phase = part.phase,
                      .color = part.color,
                      .glow = part.player_color ? -1 - part.glow : part.glow,
                      .pivot = transform(part.pivot.value_or(part.at)),
                      .axis = {0, 0, 1}};
    switch (part.motion) {
        case PartMotion::still: break;
        case PartMotion::swing:
            vertex.axis = {0, 1, 0};
            vertex.swing = radians(part.amount) * transform.side;
            break;
        case PartMotion::flap:
            vertex.axis = {1, 0, 0};
            vertex.swing = radians(part.amount) * transform.side;
            break;
        case PartMotion::spin: vertex.spin = radians(part.amount); break;
        case PartMotion::bob:
            vertex.slides = 1;
            vertex.swing = part.amount / 100 * transform.scale;
            break;
        case PartMotion::sway:
            vertex.axis = {0.8F, 0.6F, 0};
            vertex.slides = 1;
            vertex.swing = part.amount / 100 * std::abs(position.z - vertex.pivot.z);
            break;
    }
    return vertex;
}

void add_part_copy(Mesh& mesh, const ModelPart& part, const PartTransform& transform,
                   const std::vector<Triangle>& primitive) {
    for (Triangle corners : primitive) {
        for (Vec3& corner : corners) corner = transform(part_to_model(part, corner));
        if (transform.side < 0) std::swap(corners[1], corners[2]);
        const Vec3 area = cross(corners[1] - corners[0], corners[2] - corners[0]);
        if (length(area) < 1e-5F) continue;
        // A blade is lit as if it lay nearly flat, so that its two faces match the ground and each other.
        const Vec3 normal = normalize_or(
            area / length(area) + Vec3{0, 0, part.shape == PrimitiveShape::blade ? 1.5F : 0}, Vec3{0, 0, 1});
        for (const Vec3 corner : corners) {
            mesh.vertices.push_back(animated_vertex(part, transform, corner));
            mesh.vertices.back().normal = normal;
        }
    }
}

} // namespace

MeshVertex whole_model_motion(const ModelDef& model) {
    return animated_vertex(
        {.motion = model.motion, .amount = model.amount, .phase = model.motion == PartMotion::sway ? 1.0F : 0.0F},
        {{1, 0}, 1, model.scale}, {0, 0, 1});
}

Mesh build_mesh(const ModelDef& model) {
    Mesh mesh{.tempo = model.tempo, .is_from_file = !model.file.empty()};
    Random random = random_stream(model.parts.size(), "mesh");
    for (const ModelPart& part : model.parts) {
        const std::vector<Triangle> primitive = unit_primitive(part, random);
        for (int i = 0; i < part.repeat; ++i) {
            const Vec2 turn = unit_vector(tau * static_cast<float>(i) / static_cast<float>(part.repeat));
            add_part_copy(mesh, part, {turn, 1, model.scale}, primitive);
            if (part.mirror) add_part_copy(mesh, part, {turn, -1, model.scale}, primitive);
        }
    }
    for (const MeshVertex& vertex : mesh.vertices) {
        mesh.horizontal_radius = std::max(mesh.horizontal_radius, length(vertex.position.xy()));
        mesh.bottom = std::min(mesh.bottom, vertex.position.z);
        mesh.top = std::max(mesh.top, vertex.position.z);
    }
    mesh.radius = 0.01F;
    for (const MeshVertex& vertex : mesh.vertices)
        mesh.radius = std::max(mesh.radius, distance(vertex.position, mesh.middle()));
    mesh.reach = mesh.radius;
    return mesh;
}

ModelDef placeholder_model() {
    return {.parts = {
                {.shape = PrimitiveShape::ball, .at = {0, 0, 0.6F}, .size = {0.8F, 0.8F, 1.2F}, .color = rgb(0xB8B0A0)},
                {.shape = PrimitiveShape::box,
                 .at = {0.34F, 0.13F, 0.8F},
                 .size = {0.1F, 0.1F, 0.16F},
                 .color = rgb(0x201428),
                 .mirror = true}}};
}

} // namespace totality
