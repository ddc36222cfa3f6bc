/// Measures how well the cameras keep bosses in view. It draws nothing.
#pragma once

#include "client/window/window.h"
#include "game/launch_options.h"
#include "schema/value.h"

namespace totality {

/// Lets bots play a run. For each boss and camera, it gives the share of the fight in which the boss's feet, middle and
/// head were all on screen, with its middle and head clear of the HUD.
Value bench_framing(const Content& content, const LaunchOptions& launch, Size window);

} // namespace totality
