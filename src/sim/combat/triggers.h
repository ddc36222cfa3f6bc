/// Runs players' triggers: turns trigger events into queued effects.
#pragma once

#include "sim/combat/combat_context.h"

namespace totality {

/// Drains the trigger events. One trigger's effects may fire another. The rules limit the depth of such a chain, which
/// projectiles and statuses carry with them, and how often one trigger fires in a tick.
void run_triggers(const CombatContext& context);

} // namespace totality
