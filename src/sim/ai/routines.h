/// Attack routines: wind-up, action, recovery, cooldown. An enemy runs one at a time.
#pragma once

#include "sim/ai/actions.h"

namespace totality {

/// Starts, advances and ends every routine. A freeze or a status that holds ends one, with nothing left behind.
void run_routines(Minds& minds, Enemies& enemies, const Battlefield& field);

} // namespace totality
