/// What the HUD says of each kind of stage's goal, and of the fixtures near the player.
#pragma once

#include "client/ui/widgets.h"

namespace totality {

/// How far the party has come: the floor, the wave or the lap. Empty where the clock says it all.
std::string progress_text(const Page& page);

/// Down the right side; and what is urgent, under the clock, which ends at `top`.
void draw_objective(const Page& page, float top);

/// Prices and recipes, over the fixtures that have them.
void draw_fixture_labels(const Page& page);

/// Potions and ingredients, in rows that rise from `corner`.
void draw_belt(const Page& page, Vec2 corner);

} // namespace totality
