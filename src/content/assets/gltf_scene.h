/// The nodes of a glTF file's scene, and their transforms.
#pragma once

#include "content/assets/affine.h"
#include "content/assets/gltf_file.h"

namespace totality {

/// A node's transform as an animation sees it.
struct NodePose {
    Vec3 translation;
    std::array<float, 4> rotation{0, 0, 0, 1}; ///< a quaternion: x, y, z and w
    Vec3 scale{1, 1, 1};

    Affine transform() const;
};

template <class Numbers> Affine from_matrix(const Numbers& columns) {
    return {{vec3_from(columns, 0), vec3_from(columns, 4), vec3_from(columns, 8)}, vec3_from(columns, 12)};
}

/// In glTF, up is +y and a model faces +z. In the game, up is +z and a model faces +x.
constexpr Affine gltf_to_game_axes{{{{0, 1, 0}, {0, 0, 1}, {1, 0, 0}}}};

struct SceneNode {
    int index = 0;                     ///< in the file
    std::optional<std::size_t> parent; ///< in the scene's list
    bool visible = true;
    NodePose rest;
    std::optional<Affine> matrix; ///< replaces the pose, for a node that no animation may move
    Affine adjustment;            ///< from the model's definition
};

/// Each comes after its parent. If the file has no scene, every node is used.
std::vector<SceneNode> read_scene(const GltfFile& file);

/// Returns each node's transform to the game's axes, given the pose of each.
std::vector<Affine> world_transforms(std::span<const SceneNode> scene, std::span<const NodePose> poses);

/// The transforms of a node's GPU instances, within the node. Most nodes have one, which changes nothing.
std::vector<Affine> instances_of(GltfFile& file, int node);

} // namespace totality
