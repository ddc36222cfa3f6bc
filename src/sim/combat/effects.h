/// Carries out the verbs of content/effects.h.
#pragma once

#include "protocol/event.h"
#include "sim/crowd/queries.h"
#include "sim/players/player.h"

namespace totality {

/// Damage goes to `hits`; everything else takes effect at once. `horde` is a view of `enemies`.
void apply_impacts(std::span<const Impact> impacts, Enemies& enemies, const Horde& horde, std::span<Player> players,
                   const CombatRules& rules, Tick now, std::vector<Hit>& hits, Events& events);

} // namespace totality
