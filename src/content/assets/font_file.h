/// Checks a TrueType or OpenType font, because the library that draws text does not.
#pragma once

#include "content/assets/asset.h"

namespace totality {

/// Returns the file's bytes. Rejects other formats, and a font that is cut short or fails its checksums.
std::string read_font_file(const Asset& asset);

} // namespace totality
