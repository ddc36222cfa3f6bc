/// The neighbour search that both kinds of flow field use.
#pragma once

#include "world/terrain.h"

namespace totality {

/// Returns the offset of the neighbour that is fewest steps from the goal, or no offset if none is nearer than this
/// tile. `steps_at(offset)` is `impassable` or more for a blocked tile. A diagonal step never cuts a blocked corner.
template <class StepsAt> Tile downhill_step(StepsAt steps_at, std::uint16_t impassable) {
    Tile best;
    std::uint16_t min_steps = steps_at(best);
    for (const Tile step : neighbours) {
        const std::uint16_t steps = steps_at(step);
        if (steps >= min_steps || steps_at(Tile{step.x, 0}) >= impassable || steps_at(Tile{0, step.y}) >= impassable)
            continue;
        best = step;
        min_steps = steps;
    }
    return best;
}

} // namespace totality
