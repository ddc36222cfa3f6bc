/// Computes a single flat colour for each triangle of a glTF file.
#pragma once

#include "content/assets/gltf_primitive.h"
#include "content/assets/gltf_textures.h"
#include "content/defs/model_def.h"

namespace totality {

class GltfPainter {
public:
    explicit GltfPainter(GltfFile& file) : file_(file) {}

    bool is_double_sided(const GltfPrimitive& primitive) { return material_of(primitive).double_sided; }
    /// Returns a triangle with colour and glow but no positions, or nullopt if it is fully transparent.
    std::optional<ModelTriangle> paint(const GltfPrimitive& primitive, const GltfVertices& vertices);

private:
    enum class AlphaMode : std::uint8_t { opaque, mask, blend };

    /// A material in any of glTF's shading models, reduced to what the game draws.
    struct Material {
        std::string label;
        LinearColor base;
        GltfTexture base_texture;
        Vec3 emission;
        GltfTexture emission_texture;
        AlphaMode alpha_mode = AlphaMode::opaque;
        float alpha_cutoff = 0;
        bool unlit = false;
        bool double_sided = false;
        bool warned_of_transparency = false;
    };

    Material& material_of(const GltfPrimitive& primitive);
    Material read_material(int index);
    bool read_specular_glossiness(const tinygltf::Value& source, Material& material);
    void warn_of_transparency(Material& material) const;
    /// The vertex colours at a triangle's corners.
    std::array<LinearColor, 3> colors_at(const GltfPrimitive& primitive, const GltfVertices& vertices) const;
    std::array<Vec2, 3> coordinates_at(const GltfPrimitive& primitive, const GltfVertices& vertices,
                                       const GltfTexture& texture) const;

    GltfFile& file_;
    GltfTextures textures_{file_};
    std::map<int, Material> materials_;
};

} // namespace totality
