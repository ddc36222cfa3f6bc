/// What a game mode may put on the ground: pickups, barrels and shrines.
#pragma once

#include "sim/loot/barrels.h"
#include "sim/progression/shrines.h"

namespace totality {

/// The limit for each, on one floor or level.
constexpr std::size_t max_barrels_or_shrines = 256;

class ModeLoot {
public:
    ModeLoot(std::vector<Pickup>& pickups, Barrels& barrels, Shrines& shrines, const Content& content, Random& random)
        : pickups_(pickups), barrels_(barrels), shrines_(shrines), content_(content), random_(random) {}

    /// Rolls once on a loot table.
    void drop(const std::vector<LootEntry>& table, Vec2 position, float luck);
    /// Puts a pickup under a player, who collects it in the next tick. It may exceed the pickup cap until then.
    void hand_to(const Player& player, Id<PickupDef> pickup);

    // These do nothing at the limit.
    void add_barrel(Vec2 position);
    void add_shrine(Vec2 position);

    /// Moves precious pickups to `start`, and removes all other pickups, barrels and shrines.
    void leave_level(Vec2 start);

private:
    std::vector<Pickup>& pickups_;
    Barrels& barrels_;
    Shrines& shrines_;
    const Content& content_;
    Random& random_;
};

} // namespace totality
