/// Carries out the sandbox's commands. What one names is checked, as it may come from a stored file.
#pragma once

#include "sim/state.h"

namespace totality {

void carry_out(const Meddling& meddling, State& state, const Content& content);

} // namespace totality
