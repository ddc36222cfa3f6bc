/// Turns what happened into the effects of the upgrades that wait for it.
#pragma once

#include "sim/players/player.h"

namespace totality {

/// What a trigger causes may set off another, but only as many times over as the rules allow.
void run_triggers(std::span<const Happening> happenings, std::span<Player> players, const Content& content, Tick now,
                  Random& random, std::vector<Impact>& impacts);

} // namespace totality
