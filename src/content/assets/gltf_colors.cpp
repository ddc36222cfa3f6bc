#include "content/assets/gltf_colors.h"

#include <fmt/format.h>
#include <stb/stb_image.h>

#include <cmath>

namespace totality {
namespace {

constexpr int widest_texture = 4096;
constexpr std::size_t most_texels = std::size_t{2} * widest_texture * widest_texture;
constexpr Vec3 untinted{1, 1, 1};

Vec3 tinted_by(Vec3 a, Vec3 b) {
    return {a.x * b.x, a.y * b.y, a.z * b.z};
}

// Factors and vertices' colours are in linear light. Textures are in sRGB, as the game's own colours are.

float linear_from(unsigned char byte) {
    const float shown = static_cast<float>(byte) / 255;
    return shown <= 0.04045F ? shown / 12.92F : std::pow((shown + 0.055F) / 1.055F, 2.4F);
}

float shown_from(float linear) {
    if (linear > 0.0031308F) return std::min(1.055F * std::pow(linear, 1 / 2.4F) - 0.055F, 1.0F);
    return linear > 0 ? 12.92F * linear : 0;
}

/// The texel that a coordinate falls on, along a side that goes on as a sampler's `wrap` says.
int texel_along(float coordinate, int side, int wrap) {
    if (!std::isfinite(coordinate)) return 0;
    const float share = wrap == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE     ? saturate(coordinate)
                        : wrap == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT ? std::abs(std::remainder(coordinate, 2.0F))
                                                                        : coordinate - std::floor(coordinate);
    return std::min(static_cast<int>(share * static_cast<float>(side)), side - 1);
}

} // namespace

const tinygltf::Material& GltfPainter::material_of(const tinygltf::Primitive& primitive) const {
    return primitive.material < 0 ? plain_ : file_.one_of(file_.model().materials, primitive.material, "material");
}

Facet GltfPainter::paint(const tinygltf::Primitive& primitive, const GltfVertices& vertices) {
    const tinygltf::Material& material = material_of(primitive);
    const tinygltf::PbrMetallicRoughness& surface = material.pbrMetallicRoughness;
    const Vec3 tint =
        tinted_by(three_of(surface.baseColorFactor, 0, untinted), mean_of(primitive, "COLOR_0", vertices, untinted));
    const Vec3 base = tinted_by(tint, texel_of(surface.baseColorTexture, primitive, vertices));
    const Vec3 shine =
        tinted_by(three_of(material.emissiveFactor), texel_of(material.emissiveTexture, primitive, vertices));
    const Vec3 light = base + shine;
    return {.color = {shown_from(light.x), shown_from(light.y), shown_from(light.z)},
            .glow = saturate(std::max({shine.x, shine.y, shine.z}))};
}

Vec3 GltfPainter::mean_of(const tinygltf::Primitive& primitive, const std::string& attribute,
                          const GltfVertices& vertices, Vec3 otherwise) const {
    Vec3 sum;
    for (const std::size_t vertex : vertices) {
        const std::optional<GltfElement> value = file_.attribute(primitive, attribute, vertex);
        sum += value ? three_of(*value) : otherwise;
    }
    return sum / 3;
}

const GltfPainter::Picture& GltfPainter::picture_of(int index) {
    const tinygltf::Image& image = file_.one_of(file_.model().images, index, "image");
    Picture& picture = pictures_[index];
    if (picture.texels) return picture;
    const std::span bytes = image.bufferView < 0 ? std::span{image.image} : file_.bytes_in(image.bufferView);
    const auto size = static_cast<int>(bytes.size());
    int channels = 0;
    const bool known = size > 4 && (bytes[1] == 'P' || bytes[1] == 0xD8) &&
                       stbi_info_from_memory(bytes.data(), size, &picture.width, &picture.height, &channels) != 0;
    texels_ += static_cast<std::size_t>(picture.width) * picture.height;
    if (texels_ > most_texels)
        file_.refuse(fmt::format(
            "has textures larger than two of {0} by {0} together; shrink them, as a triangle takes only one colour",
            widest_texture));
    if (known)
        picture.texels = {stbi_load_from_memory(bytes.data(), size, &picture.width, &picture.height, &channels, 3),
                          stbi_image_free};
    if (!picture.texels)
        file_.refuse(fmt::format("has an image, {}, that is not a sound PNG or JPEG; export it as one", index));
    return picture;
}

Vec3 GltfPainter::texel_of(const tinygltf::TextureInfo& use, const tinygltf::Primitive& primitive,
                           const GltfVertices& vertices) {
    if (use.index < 0) return untinted;
    const tinygltf::Texture& texture = file_.one_of(file_.model().textures, use.index, "texture");
    const tinygltf::Sampler repeating;
    const tinygltf::Sampler& sampler =
        texture.sampler < 0 ? repeating : file_.one_of(file_.model().samplers, texture.sampler, "sampler");
    const Picture& picture = picture_of(texture.source);
    const Vec3 place = mean_of(primitive, fmt::format("TEXCOORD_{}", use.texCoord), vertices, {});
    const int column = texel_along(place.x, picture.width, sampler.wrapS);
    const int row = texel_along(place.y, picture.height, sampler.wrapT);
    const unsigned char* texel = picture.texels.get() + 3 * (row * picture.width + column);
    return {linear_from(texel[0]), linear_from(texel[1]), linear_from(texel[2])};
}

} // namespace totality
