/// Extracts the JSON of a .gltf or .glb file, and checks it for what tinygltf would misread or silently ignore.
#pragma once

#include "content/assets/asset.h"

#include <nlohmann/json.hpp>

namespace totality {

struct GltfContainer {
    nlohmann::json json;
    std::string binary_chunk; ///< .glb only
};

/// Throws `AssetError` for a damaged file, another version of glTF, or a required extension that is not supported.
GltfContainer read_gltf_container(const Asset& asset);

/// Returns a JSON null if there is no such member, or if `object` is not an object.
const nlohmann::json& json_member(const nlohmann::json& object, const char* key);

/// Returns -1 unless the member is a whole number from 0.
int json_index(const nlohmann::json& object, const char* key);

} // namespace totality
