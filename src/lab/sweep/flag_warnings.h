/// Warns about sweep flags that would have no effect or only a partial one, before any run is played.
#pragma once

#include "lab/sweep/sweep_plan.h"

namespace totality {

/// Each warning starts with the flag and gives the cause. `source` must be the one that the sweep was planned with.
std::vector<std::string> warnings_for(const Sweep& sweep, const PackSource& source);

} // namespace totality
