/// Pickups: items that enemies and barrels drop, and that players collect by walking over them.
#pragma once

#include "protocol/event.h"
#include "sim/players/player.h"

namespace totality {

struct Pickup {
    Id<PickupDef> kind;
    Vec2 position;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::kind>("kind", required_field), field<&S::position>("position")};
    }
};

/// Rolls once on a loot table. At the pickup cap, the oldest pickup that is not precious is removed.
void drop_loot(std::vector<Pickup>& pickups, const std::vector<LootEntry>& table, Vec2 position, float luck,
               const Content& content, Random& random);

/// Rolls once on the loot table of each killed enemy.
void drop_pickups(std::vector<Pickup>& pickups, std::span<const Death> deaths, std::span<const Player> players,
                  const Content& content, Random& random);

void collect_pickups(std::vector<Pickup>& pickups, std::span<const Player> players, const Content& content,
                     std::vector<EffectRequest>& effects, std::vector<TriggerEvent>& trigger_events, Events& events);

/// Gives every precious pickup to the nearest player, at any distance.
void collect_precious_pickups(std::vector<Pickup>& pickups, std::span<const Player> players, const Content& content,
                              std::vector<EffectRequest>& effects, std::vector<TriggerEvent>& trigger_events,
                              Events& events);

} // namespace totality
