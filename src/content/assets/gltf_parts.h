/// Applies a definition's `hide` and `adjust` to the nodes, meshes and materials that they name.
#pragma once

#include "content/assets/gltf_scene.h"
#include "content/defs/model_def.h"

namespace totality {

/// The names that a definition may use, without repeats.
std::vector<std::string> part_names(const GltfFile& file, std::span<const SceneNode> scene);

/// Throws `SettingError` if the definition names a part that is not in `names`.
void require_known_parts(const ModelDef& def, std::span<const std::string> names);

/// Sets each node's adjustment. Throws `SettingError` if something that is not a node is to be turned.
void rotate_parts(const ModelDef& def, const GltfFile& file, std::span<SceneNode> scene);

/// Returns the tint of a node's mesh where it has this material, or none if that is hidden. What applies to a node
/// also applies to those below it.
std::optional<Color> part_tint(const ModelDef& def, const GltfFile& file, std::span<const SceneNode> scene,
                               std::size_t node, int material);

} // namespace totality
