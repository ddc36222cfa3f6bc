/// The crowd step: every body seeks, separates and slides along walls. There are no rigid contacts.
#pragma once

#include "sim/ai/ai_state.h"

namespace totality {

/// Tells the crowd what AI states and statuses have changed, and then moves it. It must have been sorted in this tick.
void move_crowd(Enemies& enemies, const AiStates& ai_states, const Catalog<EnemyDef>& defs, const CrowdScene& scene,
                Tick now, const Workers& workers);

} // namespace totality
