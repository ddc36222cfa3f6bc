/// Runs a stage's flow of phases, and its own conditions for winning and losing.
#pragma once

#include "sim/effects/effect_world.h"

namespace totality {

/// Begins the phase that is due, or ends the current one. The next begins a tick later, so after any offers.
void update_flow(EffectWorld& world);

/// Null after the last phase.
inline const FlowPhase* current_phase(const FlowState& flow, const StageDef& stage) {
    return flow.phase < std::ssize(stage.flow) ? &stage.flow[flow.phase] : nullptr;
}

/// Whether the stage's content says that the run is now won or lost.
Outcome scripted_outcome(EffectWorld& world);

} // namespace totality
