#include "sim/loot/pickups.h"

namespace totality {

void drop_pickups(std::vector<Pickup>& pickups, std::span<const Death> deaths, std::span<const Player> players,
                  const Content& content, Random& random) {
    for (const Death& death : deaths) {
        const std::vector<LootEntry>& table = content.enemies[death.kind].loot;
        const float luck = players[death.killer.index].stats.luck;
        const auto drawn = draw_weighted(random, table, [luck](const LootEntry& entry) {
            return entry.pickup ? entry.weight * luck : entry.weight;
        });
        if (!drawn || !table[*drawn].pickup) continue;
        if (std::ssize(pickups) >= content.rules().loot.pickup_cap) pickups.erase(pickups.begin());
        pickups.push_back({table[*drawn].pickup, death.at});
    }
}

void take_pickups(std::vector<Pickup>& pickups, std::span<const Player> players, const Content& content,
                  std::vector<Impact>& impacts, Events& events) {
    for (Pickup& pickup : pickups) {
        const PlayerId taker = nearest_player(players, pickup.position);
        const Player& player = players[taker.index];
        if (distance(player.position, pickup.position) > content.rules().loot.pickup_reach) continue;
        const PickupDef& def = content.pickups[pickup.kind];
        impacts.push_back(
            {&def.effects, {taker}, {}, player.position, player.travel, def.damage * player.stats.damage});
        events.emplace_back(event::PickupTaken{taker, pickup.kind});
        pickup.kind = {};
    }
    std::erase_if(pickups, [](const Pickup& pickup) { return !pickup.kind; });
}

} // namespace totality
