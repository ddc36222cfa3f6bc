/// WAV and OGG files.
#pragma once

#include "content/assets/asset.h"

#include <vector>

namespace totality {

/// One channel, at the game's rate.
std::vector<int> read_recording(const Asset& asset);

} // namespace totality
