/// Animates an evolution: its parts circle each other, and merge into the new weapon.
#pragma once

#include "client/ui/widgets.h"

namespace totality {

/// Seconds until the parts meet, and until the show has said all that it has to.
constexpr float evolution_merges_at = 1.2F;
constexpr float evolution_show_length = 3.2F;

/// At a `scale` of 1, it is about 500 units each way.
void draw_evolution_show(const UiContext& ui, Id<EvolutionDef> recipe, Vec2 centre, float scale, float age);

} // namespace totality
