/// Reads one primitive of a glTF mesh as triangles, with the mesh's morph targets applied.
#pragma once

#include "content/assets/gltf_file.h"

#include <optional>

namespace totality {

/// The three vertex indices of a triangle within its primitive.
using GltfVertices = std::array<std::size_t, 3>;

class GltfPrimitive {
public:
    /// `label` names the mesh in messages.
    GltfPrimitive(GltfFile& file, const tinygltf::Primitive& source, std::span<const double> morph_weights,
                  std::string label);

    const std::string& label() const { return label_; }
    int material() const { return source_.material; }
    bool is_points_or_lines() const;
    std::size_t triangle_count() const;
    /// Wound anticlockwise as seen from the front, for lists, strips and fans alike.
    GltfVertices triangle(std::size_t number) const;

    /// Null if there is no such attribute.
    const tinygltf::Accessor* accessor(const std::string& name) const;
    /// Returns nullopt if there is no such attribute.
    std::optional<GltfElement> attribute(const std::string& name, std::size_t vertex) const;

private:
    std::size_t vertex_at(std::size_t position) const;

    GltfFile& file_;
    const tinygltf::Primitive& source_;
    std::string label_;
    std::vector<std::pair<std::size_t, float>> morphs_; ///< the targets whose weight is not 0
    std::size_t vertex_count_ = 0;
    std::size_t index_count_ = 0;
};

} // namespace totality
