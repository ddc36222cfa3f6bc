/// What a bot leaves a safe spot for: chests and shrines.
#pragma once

#include "protocol/view.h"
#include "world/path.h"

namespace totality {

struct Errand {
    Vec2 goal;
    Vec2 via;         ///< the next corner on the way there
    float leeway = 0; ///< this near, it has arrived
};

/// The nearest precious pickup; or, while it is in good health and no boss is about, the nearest lit shrine.
std::optional<Errand> choose_errand(const View& view, const PlayerView& self, const Content& content,
                                    const Terrain& terrain, PathFinder& finder);

} // namespace totality
