/// Where a bot goes: it imagines the next second in each direction, and takes the least bad.
#pragma once

#include "bot/errands.h"

namespace totality {

struct Footwork {
    Vec2 move;
    bool use_ability = false;
};

Footwork plan_footwork(const View& view, const PlayerView& self, const Content& content, const Terrain& terrain,
                       Vec2 last_move, const std::optional<Errand>& errand);

} // namespace totality
