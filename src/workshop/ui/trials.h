/// What it means to try a definition of each kind in the sandbox.
#pragma once

#include "workshop/ui/desk.h"

namespace totality {

/// Empty for one that cannot be tried, or that the sandbox does not have yet.
std::function<void()> trial_of(Desk& desk, const DefName& def);

} // namespace totality
