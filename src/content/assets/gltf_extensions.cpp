#include "content/assets/gltf_extensions.h"

#include "schema/diagnostics.h"

#include <fmt/format.h>

#include <array>

namespace totality {

ExtensionSupport support_for(std::string_view extension) {
    using enum ExtensionSupport;
    // Matched by prefix. The first match wins.
    constexpr auto known = std::to_array<std::pair<std::string_view, ExtensionSupport>>({
        {"EXT_mesh_gpu_instancing", applied},
        {"KHR_materials_emissive_strength", applied},
        {"KHR_materials_pbrSpecularGlossiness", applied},
        {"KHR_materials_unlit", applied},
        {"KHR_mesh_quantization", applied},
        {"KHR_node_visibility", applied},
        {"KHR_texture_transform", applied},
        {"KHR_materials_common", ignored},
        {"KHR_materials_", no_effect}, // gloss and variants; transparency is detected from the factors
        {"EXT_materials_bump", no_effect},
        {"KHR_lights_", no_effect},
        {"EXT_lights_", no_effect},
        {"KHR_animation_pointer", no_effect},
        {"KHR_interactivity", no_effect},
        {"KHR_node_hoverability", no_effect},
        {"KHR_node_selectability", no_effect},
        {"KHR_audio", no_effect},
        {"MSFT_audio_emitter", no_effect},
        {"KHR_physics_", no_effect},
        {"KHR_implicit_shapes", no_effect},
        {"OMI_", no_effect},
        {"KHR_xmp", no_effect},
        {"EXT_structural_metadata", no_effect},
        {"EXT_mesh_features", no_effect},
        {"EXT_instance_features", no_effect},
        {"EXT_mesh_manifold", no_effect},
        {"FB_ngon_encoding", no_effect},
        {"AGI_", no_effect},
        {"MSFT_lod", no_effect},
        {"MSFT_packing_", no_effect},
        {"KHR_texture_basisu", image_format},
        {"EXT_texture_avif", image_format},
        {"EXT_texture_astc", image_format},
        {"EXT_texture_webp", image_format},
        {"MSFT_texture_dds", image_format},
        {"KHR_draco_mesh_compression", applied},
        {"EXT_meshopt_compression", applied},
        {"KHR_meshopt_compression", applied},
    });
    for (const auto& [prefix, support] : known)
        if (extension.starts_with(prefix)) return support;
    return unknown;
}

std::string unsupported_extension(std::string_view extension) {
    const ExtensionSupport support = support_for(extension);
    return fmt::format("needs the extension {}, which is not supported; export it {}", quote(extension),
                       support == ExtensionSupport::image_format ? "with PNG or JPEG textures" : "without that");
}

} // namespace totality
