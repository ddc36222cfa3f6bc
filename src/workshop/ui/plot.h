/// A stage's pressure over time.
#pragma once

#include "lab/pressure.h"
#include "workshop/ui/desk.h"

namespace totality {

/// Of the open stage. A click takes the sandbox to that moment.
void draw_pressure(Desk& desk, const Onslaught& pressure);

} // namespace totality
