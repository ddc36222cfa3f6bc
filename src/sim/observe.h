/// Reads a View out of the state.
#pragma once

#include "protocol/debug_view.h"
#include "protocol/view.h"
#include "sim/state.h"

namespace totality {

/// Fills `view` with what is within `radius` of a player, and never more than the stage lets them see.
void observe(const State& state, const Content& content, float radius, View& view);
void observe(const State& state, const Content& content, DebugView& view);

} // namespace totality
