/// Shrines: capture points, placed far apart, that a player captures by staying near them.
#pragma once

#include "protocol/event.h"
#include "sim/players/player.h"
#include "world/terrain.h"

namespace totality {

struct Shrine {
    Vec2 position;
    float held = 0; ///< seconds
    bool lit = true;
    Tick rekindles;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::position>("position"), field<&S::held>("held"), field<&S::lit>("lit"),
                          field<&S::rekindles>("rekindles")};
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
Shrines raise_shrines(const ShrinesDef& def, const Terrain& terrain, Random random);

/// Advances capture progress by one tick. Returns the player who captured a shrine, or null.
PlayerId hold_shrines(Shrines& shrines, const ShrinesDef& def, std::span<const Player> players, Tick now,
                      Events& events);

} // namespace totality
