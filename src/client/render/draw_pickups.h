/// Draws gems, pickups, barrels and shrines.
#pragma once

#include "client/render/draw_vfx.h"

namespace totality {

/// Returns the gems to draw. Three or more that rest in one square of the ground become one, of their total worth.
std::vector<GemView> heaped_gems(std::span<const GemView> gems, float heap_size, Tick now);

void add_pickups_and_shrines(const Frame& frame, const Content& content, const StageDef& stage, ModelRenderer& models,
                             ShapeLayers& layers);

} // namespace totality
