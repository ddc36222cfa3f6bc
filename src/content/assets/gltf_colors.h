/// The one colour that each triangle of a glTF file takes.
#pragma once

#include "content/assets/gltf_file.h"
#include "content/model_def.h"

#include <map>

namespace totality {

/// Of one triangle, among its primitive's.
using GltfVertices = std::array<std::size_t, 3>;

class GltfPainter {
public:
    explicit GltfPainter(const GltfFile& file) : file_(file) {}

    const tinygltf::Material& material_of(const tinygltf::Primitive& primitive) const;
    /// A facet with its colour and its glow, and no corners yet.
    Facet paint(const tinygltf::Primitive& primitive, const GltfVertices& vertices);

private:
    struct Picture {
        int width = 0;
        int height = 0;
        std::shared_ptr<unsigned char> texels; ///< three bytes each
    };

    Vec3 mean_of(const tinygltf::Primitive& primitive, const std::string& attribute, const GltfVertices& vertices,
                 Vec3 otherwise) const;
    const Picture& picture_of(int index);
    /// At the triangle's middle, in linear light. White where no texture is named.
    Vec3 texel_of(const tinygltf::TextureInfo& use, const tinygltf::Primitive& primitive, const GltfVertices& vertices);

    const GltfFile& file_;
    tinygltf::Material plain_;
    std::map<int, Picture> pictures_;
    std::size_t texels_ = 0;
};

} // namespace totality
