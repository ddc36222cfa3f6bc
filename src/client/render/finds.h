/// Draws gems, pickups, barrels and shrines.
#pragma once

#include "client/render/spells.h"

namespace totality {

void add_finds(const Frame& frame, const Content& content, const StageDef& stage, Models& models, SpriteLayers& layers);

} // namespace totality
