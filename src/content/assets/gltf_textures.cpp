#include "content/assets/gltf_textures.h"

#include "content/assets/gltf_extensions.h"
#include "core/trig.h"

#include <fmt/format.h>
#include <stb/stb_image.h>
#include <zlib.h>

#include <cmath>

namespace totality {
namespace {

constexpr int max_texture_size = 4096;
constexpr std::size_t max_texels = std::size_t{2} * max_texture_size * max_texture_size;
constexpr int texel_bytes = 4;

float srgb_to_linear(unsigned char byte) {
    const float srgb = static_cast<float>(byte) / 255;
    return srgb <= 0.04045F ? srgb / 12.92F : std::pow((srgb + 0.055F) / 1.055F, 2.4F);
}

/// The texel index for a texture coordinate along one axis, under the sampler's `wrap` mode.
int texel_along(float coordinate, int side, int wrap) {
    if (!std::isfinite(coordinate)) return 0;
    const float fraction = wrap == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE     ? saturate(coordinate)
                           : wrap == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT ? std::abs(std::remainder(coordinate, 2.0F))
                                                                           : coordinate - std::floor(coordinate);
    return std::min(static_cast<int>(fraction * static_cast<float>(side)), side - 1);
}

/// stb_image does not verify checksums, and decodes some damaged files to wrong colours.
bool png_checksums_match(std::span<const unsigned char> png) {
    constexpr std::size_t signature = 8;
    constexpr std::size_t chunk_overhead = 12; // length, type and checksum
    const auto number_at = [&](std::size_t at) {
        std::uint32_t number = 0;
        for (const unsigned char byte : png.subspan(at, 4)) number = number << 8U | byte;
        return number;
    };
    for (std::size_t at = signature; at + chunk_overhead <= png.size(); at += chunk_overhead + number_at(at)) {
        const std::uint32_t length = number_at(at);
        const std::string_view type{reinterpret_cast<const char*>(&png[at + 4]), 4};
        if (type == "IEND") break;
        if (length > png.size() - at - chunk_overhead) return false;
        if ((type == "IDAT" || type == "PLTE") && crc32(0, &png[at + 4], length + 4) != number_at(at + 8 + length))
            return false;
    }
    return true;
}

int gltf_int(const tinygltf::Value& object, const std::string& key, int fallback) {
    return gltf_member(object, key).IsInt() ? gltf_member(object, key).GetNumberAsInt() : fallback;
}

} // namespace

LinearColor GltfTexture::sample(Vec2 uv) const {
    if (image == nullptr) return {};
    const Vec2 position = offset + rotate({uv.x * scale.x, uv.y * scale.y}, rotation);
    const int column = texel_along(position.x, image->width, wrap_s);
    const int row = texel_along(position.y, image->height, wrap_t);
    const unsigned char* texel = image->texels.get() + texel_bytes * (row * image->width + column);
    return {{srgb_to_linear(texel[0]), srgb_to_linear(texel[1]), srgb_to_linear(texel[2])},
            static_cast<float>(texel[3]) / 255};
}

const GltfImage& GltfTextures::image_of(int index) {
    if (const auto known = images_.find(index); known != images_.end()) return known->second;
    const std::string encoded = file_.image_bytes(index);
    const std::span bytes{reinterpret_cast<const unsigned char*>(encoded.data()), encoded.size()};
    const auto size = static_cast<int>(bytes.size());
    const std::string name = file_.image_name(index);
    const bool is_png = encoded.starts_with("\x89PNG");
    if (!is_png && !encoded.starts_with("\xFF\xD8"))
        file_.reject(fmt::format("{} is not a PNG or a JPEG; export it as one", name));

    GltfImage image;
    int channels = 0;
    if (stbi_info_from_memory(bytes.data(), size, &image.width, &image.height, &channels) != 0) {
        const std::size_t texels = static_cast<std::size_t>(image.width) * image.height;
        if (texels > max_texels - texels_)
            file_.reject(fmt::format(
                "has textures larger than two of {0} by {0} together; shrink them, as a triangle takes only one colour",
                max_texture_size));
        texels_ += texels;
        image.texels = {stbi_load_from_memory(bytes.data(), size, &image.width, &image.height, &channels, texel_bytes),
                        stbi_image_free};
    }
    if (!image.texels) file_.reject(fmt::format("{} is damaged or cut short; export it again", name));
    if (is_png ? !png_checksums_match(bytes) : encoded.rfind("\xFF\xD9") == std::string::npos)
        file_.warn(fmt::format("{} is damaged or cut short, so its colours may be wrong; export it again", name));
    return images_[index] = std::move(image);
}

GltfTexture GltfTextures::load(const tinygltf::TextureInfo& use) {
    if (use.index < 0) return {};
    const tinygltf::Texture& texture = file_.checked_at(file_.model().textures, use.index, "texture");
    for (const auto& [name, value] : texture.extensions)
        if (texture.source < 0 && support_for(name) == ExtensionSupport::image_format)
            file_.reject(unsupported_extension(name));
    if (texture.source < 0) file_.reject(fmt::format("has a texture, {}, with no image; export it again", use.index));
    file_.warn_of_ignored(use.extensions, gltf_label("texture", use.index, texture.name));

    const tinygltf::Sampler repeating;
    const tinygltf::Sampler& sampler =
        texture.sampler < 0 ? repeating : file_.checked_at(file_.model().samplers, texture.sampler, "sampler");
    const tinygltf::Value& transform = gltf_extension(use.extensions, "KHR_texture_transform");
    const auto pair_in = [&](const char* key, double fallback) {
        const std::vector<double> numbers = gltf_numbers(transform, key, {fallback, fallback});
        return Vec2{clamp_to_float(numbers[0]), clamp_to_float(numbers[1])};
    };
    // The rotation is anticlockwise as the image is viewed, and v points down.
    const float rotation = clamp_to_float(std::fmod(gltf_number(transform, "rotation", 0), double{tau}));
    return {.image = &image_of(texture.source),
            .coordinates = fmt::format("TEXCOORD_{}", gltf_int(transform, "texCoord", use.texCoord)),
            .wrap_s = sampler.wrapS,
            .wrap_t = sampler.wrapT,
            .offset = pair_in("offset", 0),
            .rotation = rotation == 0 ? Vec2{1, 0} : unit_vector(-rotation),
            .scale = pair_in("scale", 1)};
}

GltfTexture GltfTextures::load(const tinygltf::Value& use) {
    tinygltf::TextureInfo info;
    info.index = gltf_int(use, "index", -1);
    info.texCoord = gltf_int(use, "texCoord", 0);
    if (const tinygltf::Value& extensions = gltf_member(use, "extensions"); extensions.IsObject())
        info.extensions = extensions.Get<tinygltf::Value::Object>();
    return load(info);
}

} // namespace totality
