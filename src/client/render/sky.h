/// The sky: its colours, stars, clouds, far hills, and the eclipse itself.
#pragma once

#include "client/render/daylight.h"
#include "client/render/sprites.h"

namespace totality {

/// `diamond` is the brightness of the bead of sun that breaks out again on victory.
void add_sky(Sprites& sprites, const Lens& lens, const Daylight& light, float clock, float diamond, bool underground);

} // namespace totality
