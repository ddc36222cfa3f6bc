/// Validates a loaded state before it is simulated, including every index that a tick would use.
#pragma once

#include "sim/state.h"

namespace totality {

/// Both expect a value that has passed its field table's validation, and throw `Unsound`.
void check_setup(const Setup& setup, const Content& content);
void check_state(const State& state, const Content& content);

} // namespace totality
