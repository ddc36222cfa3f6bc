/// Perception: enemies with senses see players, alert each other, and switch among patrol, search, chase, attack and
/// flee.
#pragma once

#include "sim/ai/minds.h"

namespace totality {

/// Updates the perception state of the enemies that are scheduled for this tick.
void sense(Minds& minds, const Enemies& enemies, const Bearings& bearings, Random& random, Events& events);

} // namespace totality
