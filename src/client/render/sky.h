/// Draws the sky: its gradient, stars, clouds, distant hills and the eclipse.
#pragma once

#include "client/render/lighting.h"
#include "client/render/shape_batch.h"
#include "content/defs/cutscene_def.h"

namespace totality {

/// `staged` gives the sun's size and its diamond ring.
void add_sky(ShapeBatch& shapes, const ViewProjection& projection, const Lighting& light, float clock,
             const CutsceneKey& staged, bool underground, SkyStyle style);

} // namespace totality
