/// Sparks and warnings, and the layers that all sprites are drawn in.
#pragma once

#include "client/render/frame.h"
#include "client/render/models.h"
#include "client/render/sprites.h"

namespace totality {

/// Sprites in the order in which they are drawn.
struct SpriteLayers {
    Sprites ground;  ///< under everything that stands
    Sprites air;     ///< hidden by what stands in front
    Sprites over;    ///< over what stands: thin things that a horde would hide
    Sprites hostile; ///< over everything
};

void add_feedback(const Frame& frame, SpriteLayers& layers);

/// Magenta, with a white core and a dark rim, so that it reads on any ground and over any spell.
void add_threats(const Frame& frame, const Catalog<WeaponDef>& weapons, SpriteLayers& layers);

} // namespace totality
