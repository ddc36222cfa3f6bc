/// Destroys scenery, for a trampling enemy or a blast.
#pragma once

#include "content/content.h"
#include "protocol/event.h"
#include "world/terrain.h"

namespace totality {

/// Removes the breakable props that the shape touches.
void break_props(Terrain& terrain, const Capsule& shape, const Catalog<PropDef>& defs, Events& events);

} // namespace totality
