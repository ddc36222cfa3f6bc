#include "content/assets/gltf.h"

#include "content/assets/gltf_colors.h"

#include <fmt/format.h>

#include <cmath>
#include <set>

namespace totality {
namespace {

/// An affine transform: three basis vectors and a translation.
struct GltfTransform {
    std::array<Vec3, 3> axes{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
    Vec3 translation;

    Vec3 apply_to_vector(Vec3 v) const { return axes[0] * v.x + axes[1] * v.y + axes[2] * v.z; }
    Vec3 operator()(Vec3 point) const { return apply_to_vector(point) + translation; }
    bool mirrors() const { return dot(cross(axes[0], axes[1]), axes[2]) < 0; }
    GltfTransform composed_with(const GltfTransform& outer) const {
        return {{outer.apply_to_vector(axes[0]), outer.apply_to_vector(axes[1]), outer.apply_to_vector(axes[2])},
                outer(translation)};
    }
    GltfTransform blended(const GltfTransform& other, float fraction) const {
        const auto part = [fraction](Vec3 from, Vec3 to) { return from * (1 - fraction) + to * fraction; };
        return {{part(axes[0], other.axes[0]), part(axes[1], other.axes[1]), part(axes[2], other.axes[2])},
                part(translation, other.translation)};
    }
};

/// In glTF, up is +y and a model faces +z. In the game, up is +z and a model faces +x.
constexpr GltfTransform gltf_to_game_axes{{{{0, 1, 0}, {0, 0, 1}, {1, 0, 0}}}};

template <class Numbers> GltfTransform from_matrix(const Numbers& columns) {
    return {{vec3_from(columns, 0), vec3_from(columns, 4), vec3_from(columns, 8)}, vec3_from(columns, 12)};
}

template <class Numbers> GltfTransform from_trs(Vec3 translation, const Numbers& quaternion, Vec3 scale) {
    Vec3 axis = vec3_from(quaternion);
    float w = vec3_from(quaternion, 1, {0, 0, 1}).z;
    // A quantised or hand-typed quaternion is not quite of unit length, and would stretch the model.
    if (const float norm = std::sqrt(dot(axis, axis) + w * w); norm > 0) {
        axis = axis / norm;
        w /= norm;
    }
    const auto rotated = [&](Vec3 v) { return v + cross(axis, cross(axis, v) + v * w) * 2; };
    return {{rotated({scale.x, 0, 0}), rotated({0, scale.y, 0}), rotated({0, 0, scale.z})}, translation};
}

GltfTransform node_transform(const tinygltf::Node& node) {
    return node.matrix.size() == 16
               ? from_matrix(node.matrix)
               : from_trs(vec3_from(node.translation), node.rotation, vec3_from(node.scale, 0, {1, 1, 1}));
}

bool all_finite(std::span<const float> numbers) {
    return std::ranges::all_of(numbers, [](float number) { return std::isfinite(number); });
}

/// A node that has a mesh, and is visible.
struct VisibleNode {
    int index = 0;
    const tinygltf::Node* node = nullptr;
    std::vector<GltfTransform> instances; ///< one, unless it uses GPU instancing
};

constexpr std::size_t max_triangles = max_model_triangles / 2;

class GltfReader {
public:
    explicit GltfReader(const Asset& asset) : file_(asset) {}

    std::vector<ModelTriangle> read() {
        for (const int node : scene_roots()) visit_node(node, gltf_to_game_axes, true);
        for (const VisibleNode& visible_node : visible_nodes_)
            if (!add_mesh(*visible_node.node, visible_node.instances.front()))
                file_.reject(
                    fmt::format("has more than {} triangles; simplify it. The game's own models have a few hundred",
                                max_triangles));
        for (const VisibleNode& visible_node : visible_nodes_) add_other_instances(visible_node);

        if (triangle_count_ == 0 && !has_hidden_mesh_)
            file_.reject(has_points_or_lines_ ? "has only points or lines, which are not drawn; give it faces"
                                              : "has no triangles in its scene; export it with its mesh selected");
        if (triangles_.empty())
            file_.warn("shows nothing, as all of it is hidden or wholly transparent");
        else if (std::ranges::none_of(triangles_, [](const ModelTriangle& triangle) {
                     return cross(triangle.corners[1] - triangle.corners[0],
                                  triangle.corners[2] - triangle.corners[0]) != Vec3{};
                 }))
            file_.warn("shows nothing, as none of its triangles has an area; look for a scale of 0");
        return std::move(triangles_);
    }

private:
    /// If the file has no scene, every node is used.
    std::vector<int> scene_roots() const {
        if (!model_.scenes.empty())
            return file_.checked_at(model_.scenes, std::max(model_.defaultScene, 0), "scene").nodes;
        std::set<int> children;
        for (const tinygltf::Node& node : model_.nodes) children.insert(node.children.begin(), node.children.end());
        std::vector<int> roots;
        for (int node = 0; node < std::ssize(model_.nodes); ++node)
            if (!children.contains(node)) roots.push_back(node);
        return roots;
    }

    void visit_node(int index, const GltfTransform& outer, bool visible) {
        constexpr std::size_t max_depth = 256;
        const tinygltf::Node& node = file_.checked_at(model_.nodes, index, "node");
        visits_ += 1 + (node.mesh < 0 ? 0 : file_.checked_at(model_.meshes, node.mesh, "mesh").primitives.size());
        if (std::ranges::count(ancestors_, index) > 0)
            file_.reject(
                fmt::format("has nodes that lead back to themselves, through node {}; export it again", index));
        if (ancestors_.size() > max_depth) file_.reject(fmt::format("has nodes nested more than {} deep", max_depth));
        if (visits_ > max_model_triangles)
            file_.reject(fmt::format("has more than {} nodes and primitives; join its meshes", max_model_triangles));

        const tinygltf::Value& flag = gltf_member(gltf_extension(node.extensions, "KHR_node_visibility"), "visible");
        visible = visible && (!flag.IsBool() || flag.Get<bool>());
        const GltfTransform transform = node_transform(node).composed_with(outer);
        transforms_[index] = transform;
        if (node.mesh >= 0 && visible) visible_nodes_.push_back({index, &node, instances_of(index, transform)});
        has_hidden_mesh_ = has_hidden_mesh_ || (node.mesh >= 0 && !visible);
        ancestors_.push_back(index);
        for (const int child : node.children) visit_node(child, transform, visible);
        ancestors_.pop_back();
    }

    std::vector<GltfTransform> instances_of(int index, const GltfTransform& transform) {
        const tinygltf::Value& attributes =
            gltf_member(gltf_extension(model_.nodes[index].extensions, "EXT_mesh_gpu_instancing"), "attributes");
        std::size_t count = 0;
        const auto part = [&](const char* key, std::size_t instance, GltfElement fallback) {
            if (!gltf_member(attributes, key).IsInt()) return fallback;
            const int accessor = gltf_member(attributes, key).GetNumberAsInt();
            count = std::max(count, file_.element_count(accessor));
            const GltfElement numbers = file_.element(accessor, instance);
            if (!all_finite(numbers)) file_.reject(fmt::format("instance {}'s {} is NaN or infinite", instance, key));
            return numbers;
        };
        std::vector<GltfTransform> instances;
        try {
            // Reading one instance past the limit is enough to report that there are too many.
            do {
                const std::size_t next = instances.size();
                instances.push_back(from_trs(vec3_from(part("TRANSLATION", next, {})),
                                             part("ROTATION", next, {0, 0, 0, 1}),
                                             vec3_from(part("SCALE", next, {1, 1, 1})))
                                        .composed_with(transform));
            } while (instances.size() < count && ++instances_ <= max_triangles);
        } catch (const AssetError& error) {
            file_.warn(fmt::format("node {} is drawn once, as its instances are damaged: {}", index, error.what()));
            return {transform};
        }
        return instances;
    }

    void add_other_instances(const VisibleNode& visible_node) {
        for (std::size_t i = 1; i < visible_node.instances.size(); ++i) {
            visits_ += model_.meshes[visible_node.node->mesh].primitives.size();
            if (visits_ > max_model_triangles || !add_mesh(*visible_node.node, visible_node.instances[i]))
                return file_.warn(fmt::format("only {} of node {}'s instances are drawn, as a model has at most {} "
                                              "triangles; simplify it",
                                              i, visible_node.index, max_triangles));
        }
    }

    /// The transform from a joint's bind pose to its pose in the scene.
    GltfTransform joint_transform(const tinygltf::Skin& skin, int joint) {
        const int node = file_.checked_at(skin.joints, joint, "joint");
        const auto bone = transforms_.find(node);
        if (bone == transforms_.end())
            file_.reject(fmt::format("has a bone, node {}, that is not in its scene; export it with its bones", node));
        if (skin.inverseBindMatrices < 0) return bone->second;
        const GltfElement matrix = file_.element(skin.inverseBindMatrices, joint);
        if (!all_finite(matrix))
            file_.reject(fmt::format("is damaged: the inverse bind matrix of {} has NaN or infinity; export it again",
                                     gltf_label("node", node, model_.nodes[node].name)));
        return from_matrix(matrix).composed_with(bone->second);
    }

    /// The weighted mean of a vertex's joint transforms. The mesh node's transform applies only if it has no joints.
    GltfTransform skinned(const tinygltf::Skin& skin, const GltfPrimitive& primitive, std::size_t vertex,
                          GltfTransform transform) {
        constexpr int max_sets = 16;
        constexpr std::size_t joints_per_set = 4;
        float total = 0;
        for (int set = 0;; ++set) {
            const auto joints = primitive.attribute(fmt::format("JOINTS_{}", set), vertex);
            const auto weights = primitive.attribute(fmt::format("WEIGHTS_{}", set), vertex);
            if (!joints && !weights) return transform;
            if (!joints || !weights || set == max_sets) {
                file_.warn(
                    fmt::format("{} is drawn without JOINTS_{} and later sets: each needs its WEIGHTS, and there "
                                "may be {}; export it again",
                                primitive.label(), set, max_sets));
                return transform;
            }
            for (std::size_t i = 0; i < joints_per_set; ++i) {
                const float weight = (*weights)[i];
                if (weight < -1e-3F)
                    file_.warn(
                        fmt::format("is damaged: {} has a negative joint weight, taken as 0; repaint its weights",
                                    primitive.label()));
                if (weight <= 0) continue;
                if (!std::isfinite(weight))
                    file_.reject(fmt::format("is damaged: vertex {} of {} has a joint weight of {} in WEIGHTS_{}; "
                                             "repaint its weights, and export it again",
                                             vertex, primitive.label(), std::isnan(weight) ? "NaN" : "infinity", set));
                total += weight;
                transform = transform.blended(joint_transform(skin, index_from((*joints)[i])), weight / total);
            }
        }
    }

    void add_triangle(const tinygltf::Node& node, const GltfPrimitive& primitive, const GltfVertices& vertices,
                      const GltfTransform& transform) {
        constexpr float max_distance = 1e15F; // its square still fits in a float
        std::optional<ModelTriangle> triangle = painter_.paint(primitive, vertices);
        if (!triangle) return;
        bool mirrored = false;
        for (std::size_t i = 0; i < 3; ++i) {
            const GltfElement position = *primitive.attribute("POSITION", vertices[i]);
            if (!all_finite(position))
                file_.reject(
                    fmt::format("is damaged: vertex {} of {} has a position that is NaN or infinite; export it again",
                                vertices[i], primitive.label()));
            const GltfTransform own = node.skin < 0 ? transform
                                                    : skinned(file_.checked_at(model_.skins, node.skin, "skin"),
                                                              primitive, vertices[i], transform);
            mirrored = own.mirrors();
            triangle->corners[i] = own(vec3_from(position));
            if (const float origin_distance = length(triangle->corners[i]);
                std::isnan(origin_distance) || origin_distance > max_distance)
                file_.reject(fmt::format("is damaged: its position and its nodes put vertex {} of {} more than {:g} "
                                         "units from the origin; export it again",
                                         vertices[i], primitive.label(), max_distance));
        }
        if (mirrored) std::swap(triangle->corners[1], triangle->corners[2]);
        triangles_.push_back(*triangle);
        std::swap(triangle->corners[1], triangle->corners[2]);
        if (painter_.is_double_sided(primitive)) triangles_.push_back(*triangle);
    }

    /// Returns false, and adds nothing, if the model would then have too many triangles.
    bool add_mesh(const tinygltf::Node& node, const GltfTransform& transform) {
        const tinygltf::Mesh& mesh = model_.meshes[node.mesh];
        const std::string label = gltf_label("mesh", node.mesh, mesh.name);
        std::vector<GltfPrimitive> primitives;
        std::size_t new_count = triangle_count_;
        for (const tinygltf::Primitive& source : mesh.primitives) {
            const GltfPrimitive& primitive =
                primitives.emplace_back(file_, source, node.weights.empty() ? mesh.weights : node.weights, label);
            if (primitive.triangle_count() > max_triangles - new_count) return false;
            new_count += primitive.triangle_count();
            file_.warn_of_ignored(source.extensions, label);
            if (!primitive.is_points_or_lines()) continue;
            has_points_or_lines_ = true;
            file_.warn(fmt::format("{} has points or lines, which are not drawn; export only its faces", label));
        }
        triangle_count_ = new_count;
        for (const GltfPrimitive& primitive : primitives)
            for (std::size_t i = 0; i < primitive.triangle_count(); ++i)
                add_triangle(node, primitive, primitive.triangle(i), transform);
        return true;
    }

    GltfFile file_;
    const tinygltf::Model& model_ = file_.model();
    GltfPainter painter_{file_};
    std::map<int, GltfTransform> transforms_; ///< of every node in the scene
    std::vector<int> ancestors_;              ///< of the node being visited
    std::vector<VisibleNode> visible_nodes_;
    std::vector<ModelTriangle> triangles_;
    std::size_t triangle_count_ = 0;
    std::size_t visits_ = 0;
    std::size_t instances_ = 0; ///< beyond each node's first
    bool has_hidden_mesh_ = false;
    bool has_points_or_lines_ = false;
};

} // namespace

std::vector<ModelTriangle> read_gltf(const Asset& asset) {
    return GltfReader{asset}.read();
}

} // namespace totality
