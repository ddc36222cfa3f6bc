/// Reduces a glTF file's materials, in any of its shading models, to what the game draws.
#pragma once

#include "content/assets/gltf_primitive.h"
#include "content/assets/gltf_textures.h"

namespace totality {

/// A colour in linear space.
struct LinearColor {
    Vec3 rgb{1, 1, 1};
    float alpha = 1;
};

struct GltfMaterial {
    std::string name;
    std::string label;
    SurfaceMaterial surface;
    LinearColor base;
    GltfTexture base_texture;
    GltfTexture emission_texture;
    bool unlit = false;
    bool is_blended = false;
};

class GltfMaterials {
public:
    GltfMaterials(GltfFile& file, std::vector<ModelTexture>& textures) : file_(file), textures_(file, textures) {}

    const GltfMaterial& of(const GltfPrimitive& primitive);

    /// Sets a vertex's colour, opacity, glow and texture coordinates.
    void paint(const GltfPrimitive& primitive, std::size_t index, ImportedVertex& vertex);

private:
    GltfMaterial read_material(int index);
    bool read_specular_glossiness(const tinygltf::Value& source, GltfMaterial& material);
    bool is_partly_transparent(const GltfMaterial& material) const;
    void warn_of_transparency(const GltfMaterial& material) const;
    LinearColor color_at(const GltfPrimitive& primitive, std::size_t index) const;
    Vec2 coordinates_at(const GltfPrimitive& primitive, std::size_t index, const GltfTexture& texture) const;

    GltfFile& file_;
    GltfTextures textures_;
    std::map<int, GltfMaterial> materials_;
};

} // namespace totality
