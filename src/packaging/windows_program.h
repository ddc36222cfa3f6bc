/// Turns a copy of the Windows build into one game's own program.
#pragma once

#include "content/assets/image.h"

namespace totality {

/// Returns the program with no console window, the given icon, and no product name. Throws `FileError` if it is not a
/// 64-bit Windows program with resources.
std::string as_windowed_program(std::string program, const Image& icon);

} // namespace totality
