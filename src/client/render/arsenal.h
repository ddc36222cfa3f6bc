/// The party's weapons as they are seen: one look for each motion, in the weapon's own model and colour.
/// On the ground they are drawn mostly as rims, so that warnings and enemies show through a full build.
#pragma once

#include "client/render/spells.h"

namespace totality {

void add_weapons(const Frame& frame, const Content& content, Models& models, SpriteLayers& layers);

} // namespace totality
