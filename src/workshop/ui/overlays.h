/// Draws debug overlays on the sandbox: sight cones, AI states, paths, flow fields, hit shapes and rejected spawns.
#pragma once

#include "client/ui/widgets.h"
#include "workshop/ui/desk.h"

namespace totality {

void draw_overlays(const Page& page, const Desk& desk, const DebugView& debug);

} // namespace totality
