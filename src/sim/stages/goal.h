/// Game modes. Each generates its map, owns its state, orders spawns and decides when the run ends. Shared systems do
/// not depend on which mode is running.
#pragma once

#include "sim/stages/descent.h"
#include "sim/stages/eclipse.h"
#include "sim/stages/vigil.h"

namespace totality {

using Goal = std::variant<EclipseGoal, DescentGoal, VigilGoal>;

/// Generates the stage's map and the mode's initial state.
Goal set_stage(const StageDef& stage, const Content& content, std::uint64_t seed, Terrain& terrain);

Outcome pursue_goal(Goal& goal, const Stagehands& hands);

/// Continues a won run in endless play. Returns whether the stage allows it.
bool go_on(Goal& goal, const StageDef& stage, Tick now);

/// Fills the View's `mode` and `eclipse`.
void observe_goal(const Goal& goal, const StageDef& stage, const Content& content, const Terrain& terrain, View& view);

} // namespace totality
