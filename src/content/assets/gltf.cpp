#include "content/assets/gltf.h"

#include "content/assets/gltf_colors.h"

#include <fmt/format.h>

#include <cmath>
#include <set>

namespace totality {
namespace {

/// An affine transform: three basis vectors and a translation.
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

/// In glTF, up is +y and a model faces +z. In the game, up is +z and a model faces +x.
constexpr Placing stood_up{{{{0, 1, 0}, {0, 0, 1}, {1, 0, 0}}}};

template <class Numbers> Placing from_matrix(const Numbers& columns) {
    return {{three_of(columns, 0), three_of(columns, 4), three_of(columns, 8)}, three_of(columns, 12)};
}

template <class Numbers> Placing from_parts(Vec3 translation, const Numbers& quaternion, Vec3 scale) {
    Vec3 axis = three_of(quaternion);
    float w = three_of(quaternion, 1, {0, 0, 1}).z;
    // A quantised or hand-typed quaternion is not quite of unit length, and would stretch the model.
    if (const float norm = std::sqrt(dot(axis, axis) + w * w); norm > 0) {
        axis = axis / norm;
        w /= norm;
    }
    const auto rotated = [&](Vec3 v) { return v + cross(axis, cross(axis, v) + v * w) * 2; };
    return {{rotated({scale.x, 0, 0}), rotated({0, scale.y, 0}), rotated({0, 0, scale.z})}, translation};
}

Placing placing_of(const tinygltf::Node& node) {
    return node.matrix.size() == 16
               ? from_matrix(node.matrix)
               : from_parts(three_of(node.translation), node.rotation, three_of(node.scale, 0, {1, 1, 1}));
}

bool all_finite(std::span<const float> numbers) {
    return std::ranges::all_of(numbers, [](float number) { return std::isfinite(number); });
}

/// A node that has a mesh, and is visible.
struct ShownNode {
    int index = 0;
    const tinygltf::Node* node = nullptr;
    std::vector<Placing> instances; ///< one, unless it uses GPU instancing
};

constexpr std::size_t max_triangles = most_facets / 2;

class GltfReader {
public:
    explicit GltfReader(const Asset& asset) : file_(asset) {}

    std::vector<Facet> read() {
        for (const int node : scene_roots()) place_node(node, stood_up, true);
        for (const ShownNode& shown : shown_)
            if (!add_mesh(*shown.node, shown.instances.front()))
                file_.refuse(
                    fmt::format("has more than {} triangles; simplify it. The game's own models have a few hundred",
                                max_triangles));
        for (const ShownNode& shown : shown_) add_other_instances(shown);

        if (triangles_ == 0 && !has_hidden_mesh_)
            file_.refuse(has_points_or_lines_ ? "has only points or lines, which are not drawn; give it faces"
                                              : "has no triangles in its scene; export it with its mesh selected");
        if (facets_.empty())
            file_.warn("shows nothing, as all of it is hidden or wholly transparent");
        else if (std::ranges::none_of(facets_, [](const Facet& facet) {
                     return cross(facet.corners[1] - facet.corners[0], facet.corners[2] - facet.corners[0]) != Vec3{};
                 }))
            file_.warn("shows nothing, as none of its triangles has an area; look for a scale of 0");
        return std::move(facets_);
    }

private:
    /// If the file has no scene, every node is used.
    std::vector<int> scene_roots() const {
        if (!model_.scenes.empty()) return file_.one_of(model_.scenes, std::max(model_.defaultScene, 0), "scene").nodes;
        std::set<int> children;
        for (const tinygltf::Node& node : model_.nodes) children.insert(node.children.begin(), node.children.end());
        std::vector<int> roots;
        for (int node = 0; node < std::ssize(model_.nodes); ++node)
            if (!children.contains(node)) roots.push_back(node);
        return roots;
    }

    void place_node(int index, const Placing& outer, bool visible) {
        constexpr std::size_t max_depth = 256;
        const tinygltf::Node& node = file_.one_of(model_.nodes, index, "node");
        visits_ += 1 + (node.mesh < 0 ? 0 : file_.one_of(model_.meshes, node.mesh, "mesh").primitives.size());
        if (std::ranges::count(ancestors_, index) > 0)
            file_.refuse(
                fmt::format("has nodes that lead back to themselves, through node {}; export it again", index));
        if (ancestors_.size() > max_depth) file_.refuse(fmt::format("has nodes nested more than {} deep", max_depth));
        if (visits_ > most_facets)
            file_.refuse(fmt::format("has more than {} nodes and primitives; join its meshes", most_facets));

        const tinygltf::Value& flag = value_in(extension_in(node.extensions, "KHR_node_visibility"), "visible");
        visible = visible && (!flag.IsBool() || flag.Get<bool>());
        const Placing placing = placing_of(node).within(outer);
        placings_[index] = placing;
        if (node.mesh >= 0 && visible) shown_.push_back({index, &node, instances_of(index, placing)});
        has_hidden_mesh_ = has_hidden_mesh_ || (node.mesh >= 0 && !visible);
        ancestors_.push_back(index);
        for (const int child : node.children) place_node(child, placing, visible);
        ancestors_.pop_back();
    }

    std::vector<Placing> instances_of(int index, const Placing& placing) {
        const tinygltf::Value& attributes =
            value_in(extension_in(model_.nodes[index].extensions, "EXT_mesh_gpu_instancing"), "attributes");
        std::size_t count = 0;
        const auto part = [&](const char* key, std::size_t instance, GltfElement otherwise) {
            if (!value_in(attributes, key).IsInt()) return otherwise;
            const int accessor = value_in(attributes, key).GetNumberAsInt();
            count = std::max(count, file_.element_count(accessor));
            const GltfElement numbers = file_.element(accessor, instance);
            if (!all_finite(numbers)) file_.refuse(fmt::format("instance {}'s {} is NaN or infinite", instance, key));
            return numbers;
        };
        std::vector<Placing> instances;
        try {
            // Reading one instance past the limit is enough to report that there are too many.
            do {
                const std::size_t next = instances.size();
                instances.push_back(from_parts(three_of(part("TRANSLATION", next, {})),
                                               part("ROTATION", next, {0, 0, 0, 1}),
                                               three_of(part("SCALE", next, {1, 1, 1})))
                                        .within(placing));
            } while (instances.size() < count && ++instances_ <= max_triangles);
        } catch (const BadAsset& problem) {
            file_.warn(fmt::format("node {} is drawn once, as its instances are damaged: {}", index, problem.what()));
            return {placing};
        }
        return instances;
    }

    void add_other_instances(const ShownNode& shown) {
        for (std::size_t i = 1; i < shown.instances.size(); ++i) {
            visits_ += model_.meshes[shown.node->mesh].primitives.size();
            if (visits_ > most_facets || !add_mesh(*shown.node, shown.instances[i]))
                return file_.warn(fmt::format("only {} of node {}'s instances are drawn, as a model has at most {} "
                                              "triangles; simplify it",
                                              i, shown.index, max_triangles));
        }
    }

    /// The transform from a joint's bind pose to its pose in the scene.
    Placing placing_by(const tinygltf::Skin& skin, int joint) {
        const int node = file_.one_of(skin.joints, joint, "joint");
        const auto bone = placings_.find(node);
        if (bone == placings_.end())
            file_.refuse(fmt::format("has a bone, node {}, that is not in its scene; export it with its bones", node));
        if (skin.inverseBindMatrices < 0) return bone->second;
        const GltfElement matrix = file_.element(skin.inverseBindMatrices, joint);
        if (!all_finite(matrix))
            file_.refuse(fmt::format("is damaged: the inverse bind matrix of {} has NaN or infinity; export it again",
                                     gltf_label("node", node, model_.nodes[node].name)));
        return from_matrix(matrix).within(bone->second);
    }

    /// The weighted mean of a vertex's joint transforms. The mesh node's transform applies only if it has no joints.
    Placing skinned(const tinygltf::Skin& skin, const GltfPrimitive& primitive, std::size_t vertex, Placing placing) {
        constexpr int max_sets = 16;
        constexpr std::size_t joints_in_a_set = 4;
        float total = 0;
        for (int set = 0;; ++set) {
            const auto joints = primitive.attribute(fmt::format("JOINTS_{}", set), vertex);
            const auto weights = primitive.attribute(fmt::format("WEIGHTS_{}", set), vertex);
            if (!joints && !weights) return placing;
            if (!joints || !weights || set == max_sets) {
                file_.warn(
                    fmt::format("{} is drawn without JOINTS_{} and later sets: each needs its WEIGHTS, and there "
                                "may be {}; export it again",
                                primitive.label(), set, max_sets));
                return placing;
            }
            for (std::size_t i = 0; i < joints_in_a_set; ++i) {
                const float weight = (*weights)[i];
                if (weight < -1e-3F)
                    file_.warn(
                        fmt::format("is damaged: {} has a negative joint weight, taken as 0; repaint its weights",
                                    primitive.label()));
                if (weight <= 0) continue;
                if (!std::isfinite(weight))
                    file_.refuse(fmt::format("is damaged: vertex {} of {} has a joint weight of {} in WEIGHTS_{}; "
                                             "repaint its weights, and export it again",
                                             vertex, primitive.label(), std::isnan(weight) ? "NaN" : "infinity", set));
                total += weight;
                placing = placing.blended(placing_by(skin, index_from((*joints)[i])), weight / total);
            }
        }
    }

    void add_triangle(const tinygltf::Node& node, const GltfPrimitive& primitive, const GltfVertices& vertices,
                      const Placing& placing) {
        constexpr float max_reach = 1e15F; // its square still fits in a float
        std::optional<Facet> facet = painter_.paint(primitive, vertices);
        if (!facet) return;
        bool mirrored = false;
        for (std::size_t i = 0; i < 3; ++i) {
            const GltfElement position = *primitive.attribute("POSITION", vertices[i]);
            if (!all_finite(position))
                file_.refuse(
                    fmt::format("is damaged: vertex {} of {} has a position that is NaN or infinite; export it again",
                                vertices[i], primitive.label()));
            const Placing own =
                node.skin < 0 ? placing
                              : skinned(file_.one_of(model_.skins, node.skin, "skin"), primitive, vertices[i], placing);
            mirrored = own.mirrors();
            facet->corners[i] = own(three_of(position));
            if (const float reach = length(facet->corners[i]); std::isnan(reach) || reach > max_reach)
                file_.refuse(fmt::format("is damaged: its position and its nodes put vertex {} of {} more than {:g} "
                                         "units from the origin; export it again",
                                         vertices[i], primitive.label(), max_reach));
        }
        if (mirrored) std::swap(facet->corners[1], facet->corners[2]);
        facets_.push_back(*facet);
        std::swap(facet->corners[1], facet->corners[2]);
        if (painter_.is_double_sided(primitive)) facets_.push_back(*facet);
    }

    /// Returns false, and adds nothing, if the model would then have too many triangles.
    bool add_mesh(const tinygltf::Node& node, const Placing& placing) {
        const tinygltf::Mesh& mesh = model_.meshes[node.mesh];
        const std::string label = gltf_label("mesh", node.mesh, mesh.name);
        std::vector<GltfPrimitive> primitives;
        std::size_t triangles = triangles_;
        for (const tinygltf::Primitive& source : mesh.primitives) {
            const GltfPrimitive& primitive =
                primitives.emplace_back(file_, source, node.weights.empty() ? mesh.weights : node.weights, label);
            if (primitive.triangle_count() > max_triangles - triangles) return false;
            triangles += primitive.triangle_count();
            file_.warn_of_ignored(source.extensions, label);
            if (!primitive.is_points_or_lines()) continue;
            has_points_or_lines_ = true;
            file_.warn(fmt::format("{} has points or lines, which are not drawn; export only its faces", label));
        }
        triangles_ = triangles;
        for (const GltfPrimitive& primitive : primitives)
            for (std::size_t i = 0; i < primitive.triangle_count(); ++i)
                add_triangle(node, primitive, primitive.triangle(i), placing);
        return true;
    }

    GltfFile file_;
    const tinygltf::Model& model_ = file_.model();
    GltfPainter painter_{file_};
    std::map<int, Placing> placings_; ///< of every node in the scene
    std::vector<int> ancestors_;      ///< of the node being visited
    std::vector<ShownNode> shown_;
    std::vector<Facet> facets_;
    std::size_t triangles_ = 0;
    std::size_t visits_ = 0;
    std::size_t instances_ = 0; ///< beyond each node's first
    bool has_hidden_mesh_ = false;
    bool has_points_or_lines_ = false;
};

} // namespace

std::vector<Facet> read_gltf(const Asset& asset) {
    return GltfReader{asset}.read();
}

} // namespace totality
