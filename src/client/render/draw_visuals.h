/// Draws the visuals that content defines.
#pragma once

#include "client/render/draw_vfx.h"

namespace totality {

/// Those that the frame's `VisualPlayer` is playing.
void add_visuals(const Frame& frame, ModelRenderer& models, ShapeLayers& layers);

/// The decals and the pillar of a visual that follows something.
void add_attached_visual(const Frame& frame, const VisualDef& visual, const VisualPlace& place, float opacity,
                         ShapeLayers& layers);

/// Bosses' and elites' attached visuals, and the mark where a boss is about to land.
void add_elite_visuals(const Frame& frame, const Content& content, ShapeLayers& layers);

/// Adds the frame's brightest lights.
void add_visual_lights(const Frame& frame, Lighting& light);

} // namespace totality
