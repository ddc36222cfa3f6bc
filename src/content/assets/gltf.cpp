#include "content/assets/gltf.h"

#include "content/assets/gltf_colors.h"
#include "schema/toml.h"

#include <fmt/format.h>

#include <cmath>

namespace totality {
namespace {

/// Three axes, and a shift.
struct Placing {
    std::array<Vec3, 3> axes{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
    Vec3 shift;

    Vec3 turned(Vec3 v) const { return axes[0] * v.x + axes[1] * v.y + axes[2] * v.z; }
    Vec3 operator()(Vec3 point) const { return turned(point) + shift; }
    bool mirrors() const { return dot(cross(axes[0], axes[1]), axes[2]) < 0; }
    Placing within(const Placing& outer) const {
        return {{outer.turned(axes[0]), outer.turned(axes[1]), outer.turned(axes[2])}, outer(shift)};
    }
    Placing blended(const Placing& other, float share) const {
        const auto part = [share](Vec3 from, Vec3 to) { return from * (1 - share) + to * share; };
        return {{part(axes[0], other.axes[0]), part(axes[1], other.axes[1]), part(axes[2], other.axes[2])},
                part(shift, other.shift)};
    }
};

/// A file's models stand along +y and face +z.
constexpr Placing stood_up{{{{0, 1, 0}, {0, 0, 1}, {1, 0, 0}}}};

template <class Numbers> Placing from_matrix(const Numbers& columns) {
    return {{three_of(columns, 0), three_of(columns, 4), three_of(columns, 8)}, three_of(columns, 12)};
}

Placing placing_of(const tinygltf::Node& node) {
    if (node.matrix.size() == 16) return from_matrix(node.matrix);
    const Vec3 axis = three_of(node.rotation);
    const float w = three_of(node.rotation, 1, {0, 0, 1}).z;
    const auto rotated = [&](Vec3 v) { return v + cross(axis, cross(axis, v) + v * w) * 2; };
    const Vec3 scale = three_of(node.scale, 0, {1, 1, 1});
    return {{rotated({scale.x, 0, 0}), rotated({0, scale.y, 0}), rotated({0, 0, scale.z})}, three_of(node.translation)};
}

/// A place in a list, from an accessor. What is none is past the end of any.
int index_from(float number) {
    return number >= 0 && number < 1e9F ? static_cast<int>(number) : static_cast<int>(largest_asset);
}

class GltfReader {
public:
    explicit GltfReader(const Asset& asset) : file_(asset) {}

    std::vector<Facet> read() {
        for (const int node : file_.one_of(model_.scenes, std::max(model_.defaultScene, 0), "scene").nodes)
            place_node(node, stood_up, 0);
        for (const auto& [node, placing] : shown_) add_mesh(*node, placing);
        if (facets_.empty()) file_.refuse("has no triangles in its scene; export it with its mesh selected");
        return std::move(facets_);
    }

private:
    void place_node(int index, const Placing& outer, int depth) {
        const tinygltf::Node& node = file_.one_of(model_.nodes, index, "node");
        visits_ += 1 + (node.mesh < 0 ? 0 : file_.one_of(model_.meshes, node.mesh, "mesh").primitives.size());
        if (depth > deepest_nesting || visits_ > most_facets)
            file_.refuse(
                fmt::format("has nodes that lead back to themselves, nest more than {} deep or number more than {}",
                            deepest_nesting, most_facets));
        const Placing placing = placing_of(node).within(outer);
        placings_[index] = placing;
        if (node.mesh >= 0) shown_.emplace_back(&node, placing);
        for (const int child : node.children) place_node(child, placing, depth + 1);
    }

    /// From where the mesh was bound to one of a skin's joints, to where the scene has that joint.
    Placing placing_by(const tinygltf::Skin& skin, int joint) const {
        const int node = file_.one_of(skin.joints, joint, "joint");
        const auto bone = placings_.find(node);
        if (bone == placings_.end())
            file_.refuse(fmt::format("has a bone, node {}, that is not in its scene; export it with its bones", node));
        return skin.inverseBindMatrices < 0
                   ? bone->second
                   : from_matrix(file_.element(skin.inverseBindMatrices, joint)).within(bone->second);
    }

    /// The weighted mean of what a vertex's joints do to it. Its own node has no say, unless it has no joint.
    Placing skinned(const tinygltf::Skin& skin, const tinygltf::Primitive& primitive, std::size_t vertex,
                    Placing placing) const {
        constexpr int most_sets = 4;
        constexpr std::size_t joints_in_a_set = 4;
        float total = 0;
        for (int set = 0; set < most_sets; ++set) {
            const auto joints = file_.attribute(primitive, fmt::format("JOINTS_{}", set), vertex);
            const auto weights = file_.attribute(primitive, fmt::format("WEIGHTS_{}", set), vertex);
            for (std::size_t i = 0; joints && weights && i < joints_in_a_set; ++i) {
                const float weight = (*weights)[i];
                if (weight <= 0) continue;
                total += weight;
                placing = placing.blended(placing_by(skin, index_from((*joints)[i])), weight / total);
            }
        }
        return placing;
    }

    void add_triangle(const tinygltf::Node& node, const tinygltf::Primitive& primitive, const GltfVertices& vertices,
                      const Placing& placing) {
        Facet facet = painter_.paint(primitive, vertices);
        bool mirrored = false;
        for (std::size_t i = 0; i < 3; ++i) {
            const Placing own =
                node.skin < 0 ? placing
                              : skinned(file_.one_of(model_.skins, node.skin, "skin"), primitive, vertices[i], placing);
            mirrored = own.mirrors();
            facet.corners[i] = own(three_of(file_.element(primitive.attributes.at("POSITION"), vertices[i])));
            if (const float reach = length(facet.corners[i]); std::isnan(reach) || reach > farthest_corner)
                file_.refuse(fmt::format("has a corner of mesh {} more than {} m from its origin; export it in metres",
                                         node.mesh, farthest_corner));
        }
        if (mirrored) std::swap(facet.corners[1], facet.corners[2]);
        facets_.push_back(facet);
        std::swap(facet.corners[1], facet.corners[2]);
        if (painter_.material_of(primitive).doubleSided) facets_.push_back(facet);
    }

    void add_primitive(const tinygltf::Node& node, const tinygltf::Primitive& primitive, const Placing& placing) {
        const auto positions = primitive.attributes.find("POSITION");
        if (positions == primitive.attributes.end()) return;
        if (primitive.mode != TINYGLTF_MODE_TRIANGLES)
            file_.refuse(fmt::format(
                "has points, lines, strips or fans in mesh {}, which are not supported; export only triangles",
                node.mesh));
        const int counted = primitive.indices < 0 ? positions->second : primitive.indices;
        const std::size_t triangles = file_.one_of(model_.accessors, counted, "accessor").count / 3;
        triangles_ += triangles;
        if (triangles_ > most_facets / 2)
            file_.refuse(fmt::format(
                "has more than {} triangles; simplify it. The game's own models have a few hundred", most_facets / 2));
        const auto vertex = [&](std::size_t place) -> std::size_t {
            return primitive.indices < 0 ? place : index_from(file_.element(primitive.indices, place).front());
        };
        for (std::size_t i = 0; i < 3 * triangles; i += 3)
            add_triangle(node, primitive, {vertex(i), vertex(i + 1), vertex(i + 2)}, placing);
    }

    void add_mesh(const tinygltf::Node& node, const Placing& placing) {
        const tinygltf::Mesh& mesh = model_.meshes[node.mesh];
        if (std::ranges::any_of(node.weights.empty() ? mesh.weights : node.weights,
                                [](double weight) { return weight != 0; }))
            file_.refuse(fmt::format("has a morph target of mesh {} switched on, which is not supported; apply its "
                                     "shape keys, or set them to 0",
                                     node.mesh));
        for (const tinygltf::Primitive& primitive : mesh.primitives) add_primitive(node, primitive, placing);
    }

    GltfFile file_;
    const tinygltf::Model& model_ = file_.model();
    GltfPainter painter_{file_};
    std::map<int, Placing> placings_;                              ///< of every node in the scene
    std::vector<std::pair<const tinygltf::Node*, Placing>> shown_; ///< those that have a mesh
    std::vector<Facet> facets_;
    std::size_t triangles_ = 0;
    std::size_t visits_ = 0;
};

} // namespace

std::vector<Facet> read_gltf(const Asset& asset) {
    return GltfReader{asset}.read();
}

} // namespace totality
