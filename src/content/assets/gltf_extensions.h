/// Classifies glTF extensions as applied, irrelevant, ignored or unsupported.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace totality {

enum class ExtensionSupport : std::uint8_t {
    applied,
    no_effect,    ///< on what the game draws
    image_format, ///< matters only if a colour texture has no PNG or JPEG to fall back on
    ignored,      ///< changes the look; the model is drawn without it, with a warning

    unknown,
};

ExtensionSupport support_for(std::string_view extension);

/// The error message for a file that requires this extension.
std::string unsupported_extension(std::string_view extension);

} // namespace totality
