/// Draws visual effects, telegraphs and enemy projectiles, and defines the layers for all unlit shapes.
#pragma once

#include "client/render/frame.h"
#include "client/render/model_renderer.h"
#include "client/render/shape_batch.h"

namespace totality {

/// The shape batches. `Renderer::draw_layers` gives their order among the models.
struct ShapeLayers {
    ShapeBatch ground;  ///< under all models
    ShapeBatch marks;   ///< the same, for spells. This, `air` and `overlay` fade as they cover more
    ShapeBatch air;     ///< depth-tested against models
    ShapeBatch events;  ///< the same, for bosses and cutscenes, which do not fade
    ShapeBatch overlay; ///< over models, for thin shapes that a crowd would hide
    ShapeBatch event_overlay;
    ShapeBatch top; ///< over all other layers, for warnings and markers
};

void add_vfx(const Frame& frame, ShapeLayers& layers);

/// Draws threats in magenta with a white core and a dark outline, so that they show on any ground or effect.
void add_threats(const Frame& frame, const Content& content, ShapeLayers& layers);

/// An enemy's shot is a disc in the warning colour, unless its model is from a file. That is drawn over such a disc.
bool keeps_model_when_hostile(const WeaponDef& weapon, const Content& content);

} // namespace totality
