/// Loads the textures of a glTF file, with their samplers and UV transforms.
#pragma once

#include "content/assets/gltf_file.h"
#include "content/assets/imported_model.h"

namespace totality {

/// A texture as one material uses it.
struct GltfTexture {
    std::optional<std::uint16_t> index; ///< in the model's list
    std::string coordinates;            ///< the attribute's name, such as TEXCOORD_0
    Vec2 offset;
    Vec2 rotation{1, 0};
    Vec2 scale{1, 1};

    Vec2 transformed(Vec2 uv) const { return offset + rotate({uv.x * scale.x, uv.y * scale.y}, rotation); }
};

/// Decodes each texture once, on first use. Every member throws `AssetError` on failure.
class GltfTextures {
public:
    GltfTextures(GltfFile& file, std::vector<ModelTexture>& loaded) : file_(file), loaded_(loaded) {}

    GltfTexture load(const tinygltf::TextureInfo& use);
    /// Loads a texture reference that is inside an extension.
    GltfTexture load(const tinygltf::Value& use);

    const Image& image(std::uint16_t index) const { return loaded_[index].image; }

private:
    std::uint16_t index_of(const tinygltf::Texture& texture);

    GltfFile& file_;
    std::vector<ModelTexture>& loaded_;
    std::map<std::pair<int, int>, std::uint16_t> indices_; ///< by image and sampler
    std::size_t pixels_ = 0;
};

} // namespace totality
