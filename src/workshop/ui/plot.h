/// Plots the enemies that a stage spawns over time.
#pragma once

#include "lab/pressure.h"
#include "workshop/ui/desk.h"

namespace totality {

/// Plots the open stage. Clicking restarts the sandbox at that time.
void draw_pressure(Desk& desk, const Onslaught& pressure);

} // namespace totality
