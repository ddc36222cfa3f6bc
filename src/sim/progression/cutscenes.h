/// Starts and ends the cutscenes that interrupt a run.
#pragma once

#include "protocol/command.h"
#include "sim/state.h"

namespace totality {

/// Freezes the enemies, and removes their shots and hazards.
void begin_cutscene(State& state, Id<CutsceneDef> cutscene, const Content& content);

/// Ends it when its time is up, or once every living player has pressed their ability's button to skip it.
void update_cutscene(State& state, std::span<const Command> commands);

} // namespace totality
