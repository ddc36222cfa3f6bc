/// Runs players' triggers: turns trigger events into queued effects.
#pragma once

#include "protocol/event.h"
#include "sim/tick_context.h"

namespace totality {

/// Drains the trigger events. One trigger's effects may fire another. The rules limit the depth of such a chain, which
/// projectiles and statuses carry with them, and how often one trigger fires in a tick.
void run_triggers(std::vector<TriggerEvent>& trigger_events, std::span<Player> players, const TickContext& context,
                  Random& random, std::vector<EffectRequest>& effects, Events& events);

} // namespace totality
