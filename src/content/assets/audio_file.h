/// Decodes WAV and OGG files.
#pragma once

#include "content/assets/asset.h"

#include <vector>

namespace totality {

/// Returns mono samples at the game's sample rate.
std::vector<int> read_audio_file(const Asset& asset);

} // namespace totality
