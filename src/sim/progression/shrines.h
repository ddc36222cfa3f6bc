/// Shrines: capture points, placed far apart, that a player captures by staying near them.
#pragma once

#include "protocol/event.h"
#include "sim/players/player.h"
#include "world/terrain.h"

namespace totality {

struct Shrine {
    Vec2 position;
    float held_for = 0; ///< seconds
    bool active = true;
    Tick reactivates_at;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::position>("position"), field<&S::held_for>("held"), field<&S::active>("lit"),
                          field<&S::reactivates_at>("rekindles")};
    }
};

struct Shrines {
    std::vector<Shrine> all;
    int captures = 0;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::all>("all"), field<&S::captures>("captures")};
    }
};

/// Places each shrine on open, reachable ground.
Shrines place_shrines(const ShrinesDef& def, const Terrain& terrain, Random random);

/// Advances capture progress by one tick. Returns the player who captured a shrine, or null.
PlayerId update_shrines(Shrines& shrines, const ShrinesDef& def, std::span<const Player> players, Tick now,
                        Events& events);

} // namespace totality
