/// Which of glTF's extensions are applied, which change nothing that the game draws, and which are refused.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace totality {

enum class ExtensionSupport : std::uint8_t {
    applied,
    no_effect,    ///< on a still, flat-shaded model
    image_format, ///< matters only if a colour texture has no PNG or JPEG to fall back on
    ignored,      ///< changes the look; the model is drawn without it, with a warning
    compression,  ///< of meshes
    unknown,
};

ExtensionSupport support_for(std::string_view extension);

/// Why a file that needs this extension is refused.
std::string unsupported_extension(std::string_view extension);

} // namespace totality
