#include "content/assets/gltf_scene.h"

#include <fmt/format.h>

#include <cmath>
#include <set>

namespace totality {
namespace {

constexpr std::size_t max_scene_nodes = 40000;

template <class Numbers> std::array<float, 4> quaternion_from(const Numbers& numbers) {
    const Vec3 axis = vec3_from(numbers);
    return {axis.x, axis.y, axis.z, vec3_from(numbers, 1, {0, 0, 1}).z};
}

std::vector<int> scene_roots(const GltfFile& file) {
    const tinygltf::Model& model = file.model();
    if (!model.scenes.empty()) return file.checked_at(model.scenes, std::max(model.defaultScene, 0), "scene").nodes;
    std::set<int> children;
    for (const tinygltf::Node& node : model.nodes) children.insert(node.children.begin(), node.children.end());
    std::vector<int> roots;
    for (int node = 0; node < std::ssize(model.nodes); ++node)
        if (!children.contains(node)) roots.push_back(node);
    return roots;
}

void add_scene_node(const GltfFile& file, int index, std::optional<std::size_t> parent, std::vector<SceneNode>& scene) {
    constexpr std::size_t max_depth = 256;
    const tinygltf::Node& node = file.checked_at(file.model().nodes, index, "node");
    std::size_t depth = 0;
    for (std::optional<std::size_t> above = parent; above; above = scene[*above].parent, ++depth)
        if (scene[*above].index == index)
            file.reject(fmt::format("has nodes that lead back to themselves, through node {}; export it again", index));
    if (depth > max_depth) file.reject(fmt::format("has nodes nested more than {} deep", max_depth));
    if (scene.size() == max_scene_nodes)
        file.reject(fmt::format("has more than {} nodes; join its meshes", max_scene_nodes));

    const tinygltf::Value& flag = gltf_member(gltf_extension(node.extensions, "KHR_node_visibility"), "visible");
    const std::size_t own = scene.size();
    scene.push_back({index,
                     parent,
                     (!parent || scene[*parent].visible) && (!flag.IsBool() || flag.Get<bool>()),
                     {vec3_from(node.translation), quaternion_from(node.rotation), vec3_from(node.scale, 0, {1, 1, 1})},
                     node.matrix.size() == 16 ? std::optional{from_matrix(node.matrix)} : std::nullopt});
    for (const int child : node.children) add_scene_node(file, child, own, scene);
}

} // namespace

Affine NodePose::transform() const {
    Vec3 axis{rotation[0], rotation[1], rotation[2]};
    float w = rotation[3];
    // A quantised or hand-typed quaternion is not quite of unit length, and would stretch the model.
    if (const float norm = std::sqrt(dot(axis, axis) + w * w); norm > 0) {
        axis = axis / norm;
        w /= norm;
    }
    const auto rotated = [&](Vec3 v) { return v + cross(axis, cross(axis, v) + v * w) * 2; };
    return {{rotated({scale.x, 0, 0}), rotated({0, scale.y, 0}), rotated({0, 0, scale.z})}, translation};
}

std::vector<SceneNode> read_scene(const GltfFile& file) {
    std::vector<SceneNode> scene;
    for (const int root : scene_roots(file)) add_scene_node(file, root, std::nullopt, scene);
    return scene;
}

std::vector<Affine> world_transforms(std::span<const SceneNode> scene, std::span<const NodePose> poses) {
    std::vector<Affine> world(scene.size());
    for (std::size_t i = 0; i < scene.size(); ++i) {
        const SceneNode& node = scene[i];
        world[i] = node.adjustment.then(node.matrix ? *node.matrix : poses[i].transform())
                       .then(node.parent ? world[*node.parent] : gltf_to_game_axes);
    }
    return world;
}

std::vector<Affine> instances_of(GltfFile& file, int node) {
    constexpr std::size_t max_instances = 100000;
    const tinygltf::Value& attributes =
        gltf_member(gltf_extension(file.model().nodes[node].extensions, "EXT_mesh_gpu_instancing"), "attributes");
    std::size_t count = 0;
    const auto part = [&](const char* key, std::size_t instance, GltfElement fallback) {
        if (!gltf_member(attributes, key).IsInt()) return fallback;
        const int accessor = gltf_member(attributes, key).GetNumberAsInt();
        count = std::max(count, file.element_count(accessor));
        const GltfElement numbers = file.element(accessor, instance);
        if (!all_finite(numbers)) file.reject(fmt::format("instance {}'s {} is NaN or infinite", instance, key));
        return numbers;
    };
    std::vector<Affine> instances;
    try {
        do {
            const std::size_t next = instances.size();
            instances.push_back(NodePose{vec3_from(part("TRANSLATION", next, {})),
                                         quaternion_from(part("ROTATION", next, {0, 0, 0, 1})),
                                         vec3_from(part("SCALE", next, {1, 1, 1}))}
                                    .transform());
        } while (instances.size() < std::min(count, max_instances));
    } catch (const AssetError& error) {
        file.warn(fmt::format("node {} is drawn once, as its instances are damaged: {}", node, error.what()));
        return {Affine{}};
    }
    if (count > max_instances)
        file.warn(fmt::format("only {} of node {}'s instances are drawn; simplify it", max_instances, node));
    return instances;
}

} // namespace totality
