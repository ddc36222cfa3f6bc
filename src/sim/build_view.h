/// Builds the View and the DebugView from the State.
#pragma once

#include "protocol/debug_view.h"
#include "protocol/view.h"
#include "sim/state.h"

namespace totality {

/// Fills `view` with what is within `radius` of a player, limited to the stage's sight range.
void build_view(const State& state, const Content& content, float radius, View& view);
void build_view(const State& state, const Content& content, DebugView& view);

} // namespace totality
