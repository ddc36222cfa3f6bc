/// Finds the flags of a sweep that cannot do all that they say, before any run is played.
#pragma once

#include "lab/sweep/design.h"

namespace totality {

/// Each begins with the flag, and gives the cause. `source` is the one that the sweep was planned with.
std::vector<std::string> warnings_for(const Sweep& sweep, const LayerSource& source);

} // namespace totality
