/// Draws the sky: its gradient, stars, clouds, distant hills and the eclipse.
#pragma once

#include "client/render/daylight.h"
#include "client/render/sprites.h"

namespace totality {

/// `diamond_ring` is the brightness of the bead of sun that reappears on victory.
void add_sky(Sprites& sprites, const Lens& lens, const Daylight& light, float clock, float diamond, bool underground);

} // namespace totality
