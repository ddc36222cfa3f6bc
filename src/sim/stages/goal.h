/// Stage kinds. Each makes its map, owns its state, gives orders and says when the run is over.
/// Nothing else asks which kind is running.
#pragma once

#include "sim/stages/descent.h"
#include "sim/stages/eclipse.h"
#include "sim/stages/vigil.h"

namespace totality {

using Goal = std::variant<EclipseGoal, DescentGoal, VigilGoal>;

/// Makes the stage's map, and the state that goes with it.
Goal set_stage(const StageDef& stage, const Content& content, std::uint64_t seed, Terrain& terrain);

Outcome pursue_goal(Goal& goal, const Stagehands& hands);

/// Takes up a run that has been won. Returns whether the stage allows it.
bool go_on(Goal& goal, const StageDef& stage, Tick now);

/// Fills in the View's scene and its eclipse.
void observe_goal(const Goal& goal, const StageDef& stage, const Content& content, const Terrain& terrain, View& view);

} // namespace totality
