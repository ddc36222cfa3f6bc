/// Pickups: items that enemies and barrels drop, and that players collect by walking over them.
#pragma once

#include "protocol/event.h"
#include "sim/players/player.h"

namespace totality {

struct Pickup {
    Id<PickupDef> kind;
    Vec2 position;
    Tick spawned_at{-1};      ///< the first tick in which it lay there; negative until then
    std::uint32_t serial = 0; ///< 0 until then
    GrantableId card;
    int card_levels = 1;
    Tick held_for;
    bool is_spent = false;  ///< it has been used, and the player has not stepped away since
    bool is_pulled = false; ///< by a vacuum
    bool is_gone = false;   ///< it is erased after this tick's triggers
    std::array<VariableValue, 4> variables;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::kind>("kind", required_field),
                          field<&S::position>("position"),
                          field<&S::spawned_at>("seen"),
                          field<&S::serial>("serial"),
                          field<&S::card>("card"),
                          field<&S::card_levels>("card_levels", {.min = 1, .max = 99}),
                          field<&S::held_for>("held_for"),
                          field<&S::is_spent>("spent"),
                          field<&S::is_pulled>("pulled"),
                          field<&S::is_gone>("gone"),
                          field<&S::variables>("variables")};
    }
};

/// Null if it is no longer there, or the serial number is 0.
template <class Pickups> auto* find_pickup(Pickups& pickups, std::uint32_t serial) {
    const auto found = serial == 0 ? pickups.end() : std::ranges::find(pickups, serial, &Pickup::serial);
    return found != pickups.end() ? &*found : nullptr;
}

/// At the pickup cap, the oldest pickup is removed, sparing those that are precious or that stay.
void place_pickup(std::vector<Pickup>& pickups, const Pickup& pickup, const Content& content);

/// Rolls once on a loot table.
void drop_loot(std::vector<Pickup>& pickups, const std::vector<LootEntry>& table, Vec2 position, float luck,
               const Content& content, Random& random);

/// Rolls once on the loot table of each killed enemy.
void drop_pickups(std::vector<Pickup>& pickups, std::span<const Death> deaths, std::span<const Player> players,
                  const Content& content, Random& random);

} // namespace totality
