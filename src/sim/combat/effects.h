/// Carries out the verbs of content/effects.h.
#pragma once

#include "sim/combat/blasts.h"
#include "sim/combat/hazards.h"

namespace totality {

/// Drains the impacts. Damage is queued as hits and casts as shots; everything else takes effect at once.
void apply_impacts(const Arena& arena, std::vector<Hazard>& hazards, Blasts& blasts);

} // namespace totality
