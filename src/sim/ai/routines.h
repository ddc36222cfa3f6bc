/// Attack routines: wind-up, action, recovery, cooldown. An enemy runs one at a time.
#pragma once

#include "sim/ai/actions.h"

namespace totality {

/// Starts, advances and ends every routine. A freeze ends them all, with nothing left behind.
void run_routines(Minds& minds, Enemies& enemies, const Battlefield& field);

} // namespace totality
