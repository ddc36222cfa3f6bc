/// Imports a glTF 2.0 file.
#pragma once

#include "content/assets/imported_model.h"
#include "content/defs/model_def.h"

namespace totality {

/// Returns the file's scene, with the definition's clips and changes to parts, rotated so that its front faces +x.
/// Positions are finite, and in the file's own units. Throws `AssetError` or `SettingError`.
ImportedModel read_gltf(const Asset& asset, const ModelDef& def);

} // namespace totality
