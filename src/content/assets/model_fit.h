/// Scales an imported model to the height that its definition asks for, whatever units it was made in.
#pragma once

#include "content/assets/asset.h"
#include "content/defs/model_def.h"

#include <span>

namespace totality {

/// Whether the model's height is negligible compared with its width.
bool is_flat(std::span<const ModelTriangle> triangles);

/// Puts the model on the ground and scales it to `height`. A height of 0 changes nothing, and a flat model keeps its
/// size.
std::vector<ModelTriangle> fitted_to_height(std::vector<ModelTriangle> triangles, float height);

/// Returns the triangles unchanged if they are within a definition's coordinate limit, and otherwise fitted to
/// `height`. Throws `AssetError` if they still exceed it.
std::vector<ModelTriangle> fit_within_bounds(std::vector<ModelTriangle> triangles, float height, const Asset& asset);

} // namespace totality
