/// Loads and samples the textures of a glTF file, with their samplers and UV transforms.
#pragma once

#include "content/assets/gltf_file.h"

namespace totality {

/// A colour in linear space.
struct LinearColor {
    Vec3 rgb{1, 1, 1};
    float alpha = 1;

    friend LinearColor operator*(const LinearColor& a, const LinearColor& b) {
        return {{a.rgb.x * b.rgb.x, a.rgb.y * b.rgb.y, a.rgb.z * b.rgb.z}, a.alpha * b.alpha};
    }
};

struct GltfImage {
    int width = 0;
    int height = 0;
    std::shared_ptr<unsigned char> texels; ///< sRGB and alpha, a byte each
};

/// A texture as one material uses it. It samples as white if there is no image.
struct GltfTexture {
    const GltfImage* image = nullptr;
    std::string coordinates; ///< the attribute's name, such as TEXCOORD_0
    int wrap_s = TINYGLTF_TEXTURE_WRAP_REPEAT;
    int wrap_t = TINYGLTF_TEXTURE_WRAP_REPEAT;
    Vec2 offset;
    Vec2 rotation{1, 0};
    Vec2 scale{1, 1};

    LinearColor sample(Vec2 uv) const;
};

/// Decodes each image once, on first use. Every member throws `AssetError` on failure.
class GltfTextures {
public:
    explicit GltfTextures(GltfFile& file) : file_(file) {}

    GltfTexture load(const tinygltf::TextureInfo& use);
    /// Loads a texture reference that is inside an extension.
    GltfTexture load(const tinygltf::Value& use);

private:
    const GltfImage& image_of(int index);

    GltfFile& file_;
    std::map<int, GltfImage> images_;
    std::size_t texels_ = 0;
};

} // namespace totality
