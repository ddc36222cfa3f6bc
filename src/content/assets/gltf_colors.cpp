#include "content/assets/gltf_colors.h"

#include <fmt/format.h>

#include <cmath>

namespace totality {
namespace {

// Factors and vertex colours are linear. Textures are sRGB, like the game's own colours.
float linear_to_srgb(float linear) {
    if (linear > 0.0031308F) return std::min(1.055F * std::pow(linear, 1 / 2.4F) - 0.055F, 1.0F);
    return linear > 0 ? 12.92F * linear : 0;
}

float max_channel(Vec3 rgb) {
    return std::max({rgb.x, rgb.y, rgb.z});
}

LinearColor color_from(const std::vector<double>& factor) {
    return {vec3_from(factor, 0, {1, 1, 1}), factor.size() > 3 ? clamp_to_float(factor[3]) : 1};
}

/// `point` holds barycentric weights, which need not sum to 1.
template <class T> T interpolate(const std::array<T, 3>& corners, Vec3 point) {
    return (corners[0] * point.x + corners[1] * point.y + corners[2] * point.z) / (point.x + point.y + point.z);
}

LinearColor interpolate(const std::array<LinearColor, 3>& corners, Vec3 point) {
    return {interpolate(std::array{corners[0].rgb, corners[1].rgb, corners[2].rgb}, point),
            interpolate(std::array{corners[0].alpha, corners[1].alpha, corners[2].alpha}, point)};
}

constexpr Vec3 triangle_centroid{1, 1, 1};

/// The barycentric points at which a triangle's alpha is sampled: its centroid, then a grid.
constexpr auto alpha_probes = [] {
    constexpr int steps = 6;
    std::array<Vec3, 1 + (steps + 1) * (steps + 2) / 2> points{triangle_centroid};
    std::size_t count = 1;
    for (int a = 0; a <= steps; ++a)
        for (int b = 0; a + b <= steps; ++b)
            points[count++] = Vec3{static_cast<float>(a), static_cast<float>(b), static_cast<float>(steps - a - b)} +
                              triangle_centroid / 3;
    return points;
}();

} // namespace

bool GltfPainter::read_specular_glossiness(const tinygltf::Value& source, Material& material) {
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

GltfPainter::Material GltfPainter::read_material(int index) {
    const tinygltf::Material plain;
    const tinygltf::Material& source = index < 0 ? plain : file_.checked_at(file_.model().materials, index, "material");
    const auto extension = [&](const char* name) -> const tinygltf::Value& {
        return gltf_extension(source.extensions, name);
    };
    Material material{.label = gltf_label("material", index, source.name),
                      .alpha_mode = source.alphaMode == "MASK"    ? AlphaMode::mask
                                    : source.alphaMode == "BLEND" ? AlphaMode::blend
                                                                  : AlphaMode::opaque,
                      .alpha_cutoff = clamp_to_float(source.alphaCutoff),
                      .unlit = extension("KHR_materials_unlit").IsObject(),
                      .double_sided = source.doubleSided};
    file_.warn_of_ignored(source.extensions, material.label);
    if (material.unlit || !read_specular_glossiness(extension("KHR_materials_pbrSpecularGlossiness"), material)) {
        material.base = color_from(source.pbrMetallicRoughness.baseColorFactor);
        material.base_texture = textures_.load(source.pbrMetallicRoughness.baseColorTexture);
    }
    if (material.unlit) return material; // emission is only a fallback for viewers without the extension

    const double strength = gltf_number(extension("KHR_materials_emissive_strength"), "emissiveStrength", 1);
    material.emission = vec3_from(source.emissiveFactor) * clamp_to_float(std::clamp(strength, 0.0, 1e6));
    if (max_channel(material.emission) > 0) material.emission_texture = textures_.load(source.emissiveTexture);
    if (gltf_number(extension("KHR_materials_transmission"), "transmissionFactor", 0) > 0)
        warn_of_transparency(material);
    return material;
}

GltfPainter::Material& GltfPainter::material_of(const GltfPrimitive& primitive) {
    const auto known = materials_.find(primitive.material());
    return known != materials_.end() ? known->second
                                     : materials_[primitive.material()] = read_material(primitive.material());
}

void GltfPainter::warn_of_transparency(Material& material) const {
    if (std::exchange(material.warned_of_transparency, true)) return;
    file_.warn(fmt::format("{} is partly transparent, and is drawn solid; make it opaque, and model any holes",
                           material.label));
}

std::array<LinearColor, 3> GltfPainter::colors_at(const GltfPrimitive& primitive, const GltfVertices& vertices) const {
    std::array<LinearColor, 3> colors{};
    const tinygltf::Accessor* accessor = primitive.accessor("COLOR_0");
    if (accessor == nullptr) return colors;
    // Integer colours are always normalised, though some exporters do not mark them so.
    const float unit = accessor->normalized                                                ? 1.0F
                       : accessor->componentType == TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE  ? 255.0F
                       : accessor->componentType == TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT ? 65535.0F
                                                                                           : 1.0F;
    for (std::size_t i = 0; i < 3; ++i) {
        const GltfElement color = *primitive.attribute("COLOR_0", vertices[i]);
        if (std::isfinite(color[0] + color[1] + color[2] + color[3]))
            colors[i] = {vec3_from(color) / unit, accessor->type == TINYGLTF_TYPE_VEC4 ? color[3] / unit : 1};
        else
            file_.warn(fmt::format("is damaged: {} has a vertex colour that is NaN or infinite; export it again",
                                   primitive.label()));
    }
    return colors;
}

std::array<Vec2, 3> GltfPainter::coordinates_at(const GltfPrimitive& primitive, const GltfVertices& vertices,
                                                const GltfTexture& texture) const {
    std::array<Vec2, 3> coordinates{};
    if (texture.image == nullptr) return coordinates;
    if (primitive.accessor(texture.coordinates) == nullptr) {
        file_.warn(fmt::format("{} has a texture but no {}, so it takes one texel's colour; export it with its UVs",
                               primitive.label(), texture.coordinates));
        return coordinates;
    }
    for (std::size_t i = 0; i < 3; ++i) {
        const GltfElement uv = *primitive.attribute(texture.coordinates, vertices[i]);
        coordinates[i] = {uv[0], uv[1]};
        if (!std::isfinite(uv[0] + uv[1]))
            file_.warn(fmt::format("is damaged: {} has a texture coordinate that is NaN or infinite; export it again",
                                   primitive.label()));
    }
    return coordinates;
}

std::optional<ModelTriangle> GltfPainter::paint(const GltfPrimitive& primitive, const GltfVertices& vertices) {
    constexpr float alpha_tolerance = 0.02F; // in alpha
    Material& material = material_of(primitive);
    const std::array<LinearColor, 3> colors = colors_at(primitive, vertices);
    const std::array<Vec2, 3> coordinates = coordinates_at(primitive, vertices, material.base_texture);
    const auto base_at = [&](Vec3 point) {
        return material.base * interpolate(colors, point) *
               material.base_texture.sample(interpolate(coordinates, point));
    };

    // Sample the colour at the centroid, or at the most opaque point if the centroid is more transparent.
    Vec3 point = triangle_centroid;
    if (material.alpha_mode != AlphaMode::opaque) {
        std::array<float, alpha_probes.size()> opacities{};
        std::ranges::transform(alpha_probes, opacities.begin(), [&](Vec3 probe) {
            const float alpha = base_at(probe).alpha;
            return material.alpha_mode == AlphaMode::blend ? alpha : alpha >= material.alpha_cutoff ? 1.0F : 0.0F;
        });
        const auto best = static_cast<std::size_t>(std::ranges::max_element(opacities) - opacities.begin());
        if (opacities[best] < alpha_tolerance) return std::nullopt;
        if (std::ranges::min(opacities) < 1 - alpha_tolerance) warn_of_transparency(material);
        if (opacities[best] > opacities.front() + alpha_tolerance) point = alpha_probes[best];
    }

    const Vec2 uv = interpolate(coordinates_at(primitive, vertices, material.emission_texture), point);
    Vec3 emitted = (LinearColor{material.emission} * material.emission_texture.sample(uv)).rgb;
    emitted = emitted / std::max(max_channel(emitted), 1.0F); // scaled rather than clipped, to keep the hue
    const Vec3 light = base_at(point).rgb + emitted;
    return ModelTriangle{.color = {linear_to_srgb(light.x), linear_to_srgb(light.y), linear_to_srgb(light.z)},
                         .glow = material.unlit ? 1 : saturate(max_channel(emitted))};
}

} // namespace totality
