/// Draws gems, pickups, barrels and shrines.
#pragma once

#include "client/render/draw_vfx.h"

namespace totality {

void add_pickups_and_shrines(const Frame& frame, const Content& content, const StageDef& stage, ModelRenderer& models,
                             ShapeLayers& layers);

} // namespace totality
