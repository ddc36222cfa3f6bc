/// Applies the effects defined in `content/defs/effect_defs.h`.
#pragma once

#include "sim/combat/blasts.h"
#include "sim/combat/hazards.h"

namespace totality {

/// Drains the effect queue. Damage is queued as enemy damage and casts as shots. Other effects apply immediately.
void apply_effects(const CombatContext& context, std::vector<Hazard>& hazards, Blasts& blasts);

} // namespace totality
