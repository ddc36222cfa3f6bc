/// Describes the game after a frame, for `--trace`, which tests of the window read.
#pragma once

#include "game/app.h"
#include "game/display.h"
#include "schema/value.h"

namespace totality {

/// The top screen and its controls, the primary local player, the run's totals and the online room.
Value trace_of(const App& app, const Display& display);

} // namespace totality
