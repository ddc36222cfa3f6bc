/// Imports a glTF 2.0 file as flat-shaded triangles.
#pragma once

#include "content/assets/asset.h"
#include "content/defs/model_def.h"

namespace totality {

/// Returns the scene in its default pose, without animation, rotated so that its front faces +x. Each triangle gets one
/// colour: the product of its material colour, its vertex colours and the texture at its centroid. Positions are
/// finite, and in the file's own units.
std::vector<ModelTriangle> read_gltf(const Asset& asset);

} // namespace totality
