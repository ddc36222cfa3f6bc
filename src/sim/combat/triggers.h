/// Turns what happened into the effects of the triggers that wait for it.
#pragma once

#include "sim/combat/arena.h"

namespace totality {

/// Drains the happenings. What a trigger causes may set off another, but the rules bound both the length of such a
/// chain, which projectiles and statuses carry with them, and how often one trigger goes off in a tick.
void run_triggers(const Arena& arena);

} // namespace totality
