/// Perception: enemies with senses see players, alert each other, and switch among patrol, search, chase, attack and
/// flee.
#pragma once

#include "sim/ai/ai_state.h"

namespace totality {

/// Updates the perception state of the enemies that are scheduled for this tick.
void update_perception(AiStates& ai_states, const Enemies& enemies, const NavContext& nav, Random& random,
                       Events& events);

} // namespace totality
