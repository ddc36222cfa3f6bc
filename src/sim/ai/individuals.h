/// Steers the enemies that do not simply go with the horde.
#pragma once

#include "sim/ai/minds.h"

namespace totality {

/// Each heeds the first of these that it has: a bidding, flight or an attack, a march, its notion, and the hunt.
void steer_individuals(Minds& minds, Enemies& enemies, const Bearings& bearings, PathFinder& finder);

} // namespace totality
