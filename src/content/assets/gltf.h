/// glTF 2.0 files, as flat-shaded triangles.
#pragma once

#include "content/assets/asset.h"
#include "content/model_def.h"

namespace totality {

/// Its scene as its nodes and bones stand with no animation, turned so that its front faces +x. A triangle takes one
/// colour: its material's, times its corners', times that of the texture at its middle.
/// Corners are finite, in the file's own unit.
std::vector<Facet> read_gltf(const Asset& asset);

} // namespace totality
