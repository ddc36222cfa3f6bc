#include "content/assets/gltf_materials.h"

#include <fmt/format.h>

#include <cmath>

namespace totality {
namespace {

/// Nothing is blended, so a blended material is cut out where it is nearly clear, and is otherwise solid.
constexpr float blended_cutoff = 0.1F;

/// Factors and vertex colours are linear. Textures are sRGB, like the game's own colours. The result is rounded, so
/// that it is the same on every platform.
Color linear_to_srgb(Vec3 linear) {
    const auto channel = [](float value) {
        const float srgb = value > 0.0031308F ? 1.055F * std::pow(value, 1 / 2.4F) - 0.055F : 12.92F * value;
        return srgb > 0 ? std::round(255 * std::min(srgb, 1.0F)) / 255 : 0;
    };
    return {channel(linear.x), channel(linear.y), channel(linear.z)};
}

float max_channel(Vec3 rgb) {
    return std::max({rgb.x, rgb.y, rgb.z});
}

LinearColor color_from(const std::vector<double>& factor) {
    return {vec3_from(factor, 0, {1, 1, 1}), factor.size() > 3 ? clamp_to_float(factor[3]) : 1};
}

bool is_translucent(float alpha) {
    return alpha >= blended_cutoff && alpha < 0.9F;
}

} // namespace

bool GltfMaterials::read_specular_glossiness(const tinygltf::Value& source, GltfMaterial& material) {
    if (!source.IsObject()) return false;
    LinearColor color = color_from(gltf_numbers(source, "diffuseFactor", {1, 1, 1, 1}));
    // A metal has no diffuse colour, so its specular colour is used.
    const bool is_metal = max_channel(color.rgb) == 0 && source.Has("specularFactor");
    if (is_metal) color.rgb = vec3_from(gltf_numbers(source, "specularFactor", {1, 1, 1}));
    try {
        material.base_texture =
            textures_.load(gltf_member(source, is_metal ? "specularGlossinessTexture" : "diffuseTexture"));
    } catch (const AssetError& error) {
        file_.warn(
            fmt::format("{} is drawn without its specular-glossiness colours: {}", material.label, error.what()));
        return false;
    }
    material.base = color;
    return true;
}

/// The soft edges of a cut-out do not count.
bool GltfMaterials::is_partly_transparent(const GltfMaterial& material) const {
    if (!material.base_texture.index) return false;
    const std::span<const Pixel> pixels = textures_.image(*material.base_texture.index).pixels();
    return 4 * std::ranges::count_if(pixels,
                                     [](Pixel pixel) { return is_translucent(static_cast<float>(pixel[3]) / 255); }) >
           std::ssize(pixels);
}

void GltfMaterials::warn_of_transparency(const GltfMaterial& material) const {
    file_.warn(fmt::format("{} is partly transparent, and is drawn solid; make it opaque, or cut holes in its texture",
                           material.label));
}

GltfMaterial GltfMaterials::read_material(int index) {
    const tinygltf::Material plain;
    const tinygltf::Material& source = index < 0 ? plain : file_.checked_at(file_.model().materials, index, "material");
    const auto extension = [&](const char* name) -> const tinygltf::Value& {
        return gltf_extension(source.extensions, name);
    };
    GltfMaterial material{.name = source.name,
                          .label = gltf_label("material", index, source.name),
                          .unlit = extension("KHR_materials_unlit").IsObject(),
                          .is_blended = source.alphaMode == "BLEND"};
    file_.warn_of_ignored(source.extensions, material.label);
    if (material.unlit || !read_specular_glossiness(extension("KHR_materials_pbrSpecularGlossiness"), material)) {
        material.base = color_from(source.pbrMetallicRoughness.baseColorFactor);
        material.base_texture = textures_.load(source.pbrMetallicRoughness.baseColorTexture);
    }
    material.surface = {.texture = material.base_texture.index,
                        .alpha_cutoff = material.is_blended          ? blended_cutoff
                                        : source.alphaMode == "MASK" ? clamp_to_float(source.alphaCutoff)
                                                                     : 0,
                        .double_sided = source.doubleSided};
    if ((material.is_blended && is_partly_transparent(material)) ||
        gltf_number(extension("KHR_materials_transmission"), "transmissionFactor", 0) > 0)
        warn_of_transparency(material);
    if (material.unlit) return material; // emission is only a fallback for viewers without the extension

    const double strength = gltf_number(extension("KHR_materials_emissive_strength"), "emissiveStrength", 1);
    const Vec3 emission = vec3_from(source.emissiveFactor) * clamp_to_float(std::clamp(strength, 0.0, 1e6));
    if (max_channel(emission) <= 0) return material;
    material.surface.emission = linear_to_srgb(emission / std::max(max_channel(emission), 1.0F)); // keeps its hue
    material.emission_texture = textures_.load(source.emissiveTexture);
    material.surface.emission_texture = material.emission_texture.index;
    return material;
}

const GltfMaterial& GltfMaterials::of(const GltfPrimitive& primitive) {
    const auto known = materials_.find(primitive.material());
    return known != materials_.end() ? known->second
                                     : materials_[primitive.material()] = read_material(primitive.material());
}

LinearColor GltfMaterials::color_at(const GltfPrimitive& primitive, std::size_t index) const {
    const tinygltf::Accessor* accessor = primitive.accessor("COLOR_0");
    const std::optional<GltfElement> color = primitive.attribute("COLOR_0", index);
    if (!color) return {};
    if (!all_finite(*color)) {
        file_.warn(fmt::format("is damaged: {} has a vertex colour that is NaN or infinite; export it again",
                               primitive.label()));
        return {};
    }
    // Integer colours are always normalised, though some exporters do not mark them so.
    const float unit = accessor->normalized                                                ? 1.0F
                       : accessor->componentType == TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE  ? 255.0F
                       : accessor->componentType == TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT ? 65535.0F
                                                                                           : 1.0F;
    return {vec3_from(*color) / unit, accessor->type == TINYGLTF_TYPE_VEC4 ? (*color)[3] / unit : 1};
}

Vec2 GltfMaterials::coordinates_at(const GltfPrimitive& primitive, std::size_t index,
                                   const GltfTexture& texture) const {
    if (!texture.index) return {};
    const std::optional<GltfElement> uv = primitive.attribute(texture.coordinates, index);
    if (!uv)
        file_.warn(fmt::format("{} has a texture but no {}, so it takes one texel's colour; export it with its UVs",
                               primitive.label(), texture.coordinates));
    else if (all_finite(*uv))
        return texture.transformed({(*uv)[0], (*uv)[1]});
    else
        file_.warn(fmt::format("is damaged: {} has a texture coordinate that is NaN or infinite; export it again",
                               primitive.label()));
    return {};
}

void GltfMaterials::paint(const GltfPrimitive& primitive, std::size_t index, ImportedVertex& vertex) {
    const GltfMaterial& material = of(primitive);
    const auto [rgb, alpha] = color_at(primitive, index);
    const Vec3 base = material.base.rgb;
    vertex.color = linear_to_srgb({base.x * rgb.x, base.y * rgb.y, base.z * rgb.z});
    vertex.opacity = material.surface.alpha_cutoff > 0 ? saturate(material.base.alpha * alpha) : 1;
    if (material.is_blended && is_translucent(vertex.opacity)) warn_of_transparency(material);
    vertex.glow = material.unlit ? 1 : 0;
    vertex.uv = coordinates_at(primitive, index, material.base_texture);
    vertex.emission_uv = coordinates_at(primitive, index, material.emission_texture);
}

} // namespace totality
