/// Things that the dead and broken barrels leave for a player to walk over.
#pragma once

#include "sim/combat/arena.h"

namespace totality {

struct Pickup {
    Id<PickupDef> kind;
    Vec2 position;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::kind>("kind", given), field<&S::position>("position")};
    }
};

/// Draws once from a table. At the cap, the oldest pickup that is not precious makes room.
void drop_loot(std::vector<Pickup>& pickups, const std::vector<LootEntry>& table, Vec2 at, float luck,
               const Content& content, Random& random);

/// Draws once from the loot table of each of the dead.
void drop_pickups(std::vector<Pickup>& pickups, std::span<const Death> deaths, std::span<const Player> players,
                  const Content& content, Random& random);

void take_pickups(std::vector<Pickup>& pickups, std::span<const Player> players, const Content& content,
                  FightQueues& queues, Events& events);

/// Gives every precious pickup to the nearest player, however far away it lies.
void take_precious_pickups(std::vector<Pickup>& pickups, std::span<const Player> players, const Content& content,
                           FightQueues& queues, Events& events);

} // namespace totality
