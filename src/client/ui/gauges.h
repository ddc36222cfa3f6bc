/// Draws what content adds to a player's HUD: variables, statuses and active items.
#pragma once

#include "client/ui/widgets.h"

namespace totality {

/// Draws rows of this width that stack upward from `corner`.
void draw_gauges(const UiContext& ui, PlayerId seat, Vec2 corner, float width);

} // namespace totality
