/// Draws visual effects, telegraphs and enemy projectiles, and defines the layers for all unlit shapes.
#pragma once

#include "client/render/frame.h"
#include "client/render/models.h"
#include "client/render/sprites.h"

namespace totality {

/// The shape batches, in draw order.
struct SpriteLayers {
    Sprites ground;  ///< under all models
    Sprites air;     ///< depth-tested against models
    Sprites over;    ///< over models, for thin shapes that a crowd would hide
    Sprites hostile; ///< over all other layers
};

void add_feedback(const Frame& frame, SpriteLayers& layers);

/// Draws threats in magenta with a white core and a dark outline, so that they show on any ground or effect.
void add_threats(const Frame& frame, const Catalog<WeaponDef>& weapons, SpriteLayers& layers);

} // namespace totality
