/// The JSON of a .gltf or .glb file, checked for what tinygltf would misread or pass over in silence.
#pragma once

#include "content/assets/asset.h"

#include <nlohmann/json.hpp>

namespace totality {

struct GltfContainer {
    nlohmann::json json;
    std::string binary_chunk; ///< of a .glb
};

/// Throws BadAsset for a damaged file, another version of glTF, or a required extension that is not supported.
GltfContainer read_gltf_container(const Asset& asset);

/// Null if there is no such member, or if `object` is no object.
const nlohmann::json& member_of(const nlohmann::json& object, const char* key);

/// Refuses the file if it uses mesh compression, which is then why some of its data seems to be missing.
void refuse_if_compressed(const nlohmann::json& json, const Asset& asset);

} // namespace totality
