/// Whether a state that was read back can be stepped: every index in it is checked before a tick uses one.
#pragma once

#include "sim/state.h"

namespace totality {

/// Both take what has been vetted against its table, and throw Unsound.
void check_setup(const Setup& setup, const Content& content);
void check_state(const State& state, const Content& content);

} // namespace totality
