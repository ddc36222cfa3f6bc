/// Steers the enemies that are driven by their own AI state instead of the shared flow field.
#pragma once

#include "sim/ai/ai_state.h"

namespace totality {

/// Each follows the first of these that applies: a move order, fleeing or attacking, a march, its perception state, and
/// chasing the nearest player.
void steer_agents(AiStates& ai_states, Enemies& enemies, const NavContext& nav, PathFinder& finder);

} // namespace totality
