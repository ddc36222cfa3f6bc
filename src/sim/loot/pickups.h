/// Things that the dead leave for a player to walk over.
#pragma once

#include "protocol/event.h"
#include "sim/players/player.h"

namespace totality {

struct Pickup {
    Id<PickupDef> kind;
    Vec2 position;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::kind>("kind"), field<&S::position>("position")};
    }
};

/// Draws once from the loot table of each of the dead.
void drop_pickups(std::vector<Pickup>& pickups, std::span<const Death> deaths, std::span<const Player> players,
                  const Content& content, Random& random);

void take_pickups(std::vector<Pickup>& pickups, std::span<const Player> players, const Content& content,
                  std::vector<Impact>& impacts, Events& events);

} // namespace totality
