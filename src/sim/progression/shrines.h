/// Shrines stand far apart, and are captured by holding their ground.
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

/// Each stands on open ground that can be walked to.
Shrines raise_shrines(const ShrinesDef& def, const Terrain& terrain, Random random);

/// One tick of holding. Returns who captured one, if anyone did.
PlayerId hold_shrines(Shrines& shrines, const ShrinesDef& def, std::span<const Player> players, Tick now,
                      Events& events);

} // namespace totality
