#include "content/assets/gltf_textures.h"

#include "content/assets/gltf_extensions.h"
#include "core/trig.h"

#include <fmt/format.h>

#include <cmath>

namespace totality {
namespace {

constexpr int max_texture_file_side = 8192;
/// A model is seldom drawn more than a few hundred pixels tall.
constexpr int max_texture_side = 1024;

TextureWrap wrap_from(int mode) {
    return mode == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE     ? TextureWrap::clamp
           : mode == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT ? TextureWrap::mirror
                                                           : TextureWrap::repeat;
}

int gltf_int(const tinygltf::Value& object, const std::string& key, int fallback) {
    return gltf_member(object, key).IsInt() ? gltf_member(object, key).GetNumberAsInt() : fallback;
}

} // namespace

std::uint16_t GltfTextures::index_of(const tinygltf::Texture& texture) {
    constexpr std::size_t max_textures = 256;
    constexpr std::size_t max_pixels = std::size_t{2} * max_texture_file_side * max_texture_file_side;
    const std::pair key{texture.source, texture.sampler};
    if (const auto known = indices_.find(key); known != indices_.end()) return known->second;
    const tinygltf::Sampler repeating;
    const tinygltf::Sampler& sampler =
        texture.sampler < 0 ? repeating : file_.checked_at(file_.model().samplers, texture.sampler, "sampler");
    Image image = decode_image(file_.image_bytes(texture.source), max_texture_file_side, file_.asset(),
                               file_.image_name(texture.source));
    pixels_ += image.pixels().size();
    if (loaded_.size() == max_textures || pixels_ > max_pixels)
        file_.reject(fmt::format(
            "has more than {0} colour textures, or they are larger than two of {1} by {1} together; shrink them",
            max_textures, max_texture_file_side));
    // After the first few, textures are kept smaller, which bounds the size of the model.
    const int side = max_texture_side / (loaded_.size() < 8 ? 1 : 4);
    loaded_.push_back({shrunk_to_fit(std::move(image), side),
                       {wrap_from(sampler.wrapS), wrap_from(sampler.wrapT)},
                       sampler.magFilter == TINYGLTF_TEXTURE_FILTER_NEAREST});
    return indices_[key] = static_cast<std::uint16_t>(loaded_.size() - 1);
}

GltfTexture GltfTextures::load(const tinygltf::TextureInfo& use) {
    if (use.index < 0) return {};
    const tinygltf::Texture& texture = file_.checked_at(file_.model().textures, use.index, "texture");
    for (const auto& [name, value] : texture.extensions)
        if (texture.source < 0 && support_for(name) == ExtensionSupport::image_format)
            file_.reject(unsupported_extension(name));
    if (texture.source < 0) file_.reject(fmt::format("has a texture, {}, with no image; export it again", use.index));
    file_.warn_of_ignored(use.extensions, gltf_label("texture", use.index, texture.name));

    const tinygltf::Value& transform = gltf_extension(use.extensions, "KHR_texture_transform");
    const auto pair_in = [&](const char* key, double fallback) {
        const std::vector<double> numbers = gltf_numbers(transform, key, {fallback, fallback});
        return Vec2{clamp_to_float(numbers[0]), clamp_to_float(numbers[1])};
    };
    // The rotation is anticlockwise as the image is viewed, and v points down.
    const float rotation = clamp_to_float(std::fmod(gltf_number(transform, "rotation", 0), double{tau}));
    return {.index = index_of(texture),
            .coordinates = fmt::format("TEXCOORD_{}", gltf_int(transform, "texCoord", use.texCoord)),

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
