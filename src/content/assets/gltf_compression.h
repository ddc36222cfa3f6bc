/// Decodes the two kinds of mesh compression in glTF files: Draco and meshopt.
#pragma once

#include "content/assets/asset.h"

#include <nlohmann/json_fwd.hpp>

#include <map>

namespace totality {

/// A file with more is refused, and not simplified.
constexpr std::size_t max_source_triangles = 2000000;
constexpr std::size_t max_source_vertices = 3000000;

struct DecodedAttribute {
    std::size_t components = 1;
    std::vector<float> values; ///< integers are not normalised

    std::size_t size() const { return values.size() / components; }
};

struct DracoMesh {
    DecodedAttribute indices;
    std::map<int, DecodedAttribute> attributes; ///< by their id within the Draco data
};

DracoMesh decode_draco(std::string_view bytes, const Asset& asset);

/// `settings` is a buffer view's extension, and `buffer` is the whole buffer that it names.
std::string decode_meshopt(const nlohmann::json& settings, std::string_view buffer, const Asset& asset);

} // namespace totality
