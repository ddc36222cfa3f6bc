/// Draws the sky: its gradient, stars, clouds, distant hills and the eclipse.
#pragma once

#include "client/render/lighting.h"
#include "client/render/shape_batch.h"

namespace totality {

/// `diamond_ring` is the brightness of the bead of sun that reappears on victory.
void add_sky(ShapeBatch& shapes, const ViewProjection& projection, const Lighting& light, float clock,
             float diamond_ring, bool underground, SkyStyle style);

} // namespace totality
