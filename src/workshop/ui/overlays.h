/// What the sandbox draws over its picture.
#pragma once

#include "client/ui/widgets.h"
#include "workshop/ui/desk.h"

namespace totality {

void draw_overlays(const Page& page, const Desk& desk, const DebugView& debug);

} // namespace totality
