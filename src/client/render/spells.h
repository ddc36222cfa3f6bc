/// Everything in the picture that is not a creature or the land: loot, shots, wards, sparks and warnings.
#pragma once

#include "client/render/frame.h"
#include "client/render/models.h"
#include "client/render/sprites.h"

namespace totality {

/// Sprites in the order in which they are drawn.
struct SpriteLayers {
    Sprites ground;  ///< under everything that stands
    Sprites air;     ///< hidden by what stands in front
    Sprites hostile; ///< over everything
};

void add_loot(const Frame& frame, const Content& content, Models& models, SpriteLayers& layers);
void add_weapons(const Frame& frame, const Content& content, Models& models, SpriteLayers& layers);
void add_feedback(const Frame& frame, SpriteLayers& layers);

/// Magenta, with a white core and a dark rim, so that it reads on any ground and over any spell.
void add_threats(const Frame& frame, SpriteLayers& layers);

} // namespace totality
