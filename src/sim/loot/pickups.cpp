#include "sim/loot/pickups.h"

#include "sim/combat/trigger_events.h"

namespace totality {

void place_pickup(std::vector<Pickup>& pickups, const Pickup& pickup, const Content& content) {
    if (std::ssize(pickups) >= content.rules().loot.pickup_cap) {
        const auto is_expendable = [&](const Pickup& lying) {
            return !content.pickups[lying.kind].precious && !content.pickups[lying.kind].stays;
        };
        const auto expendable = std::ranges::find_if(pickups, is_expendable);
        if (expendable == pickups.end() && is_expendable(pickup)) return;
        pickups.erase(expendable == pickups.end() ? pickups.begin() : expendable);
    }
    pickups.push_back(pickup);
}

void drop_loot(std::vector<Pickup>& pickups, const std::vector<LootEntry>& table, Vec2 position, float luck,
               const Content& content, Random& random) {
    const auto drawn = draw_weighted(
        random, table, [luck](const LootEntry& entry) { return entry.pickup ? entry.weight * luck : entry.weight; });
    if (drawn && table[*drawn].pickup) place_pickup(pickups, {table[*drawn].pickup, position}, content);
}

void drop_pickups(std::vector<Pickup>& pickups, std::span<const Death> deaths, std::span<const Player> players,
                  const Content& content, Random& random) {
    for (const Death& death : deaths)
        drop_loot(pickups, content.enemies[death.kind].loot, death.position, players[death.killer.index].stats.luck,
                  content, random);
}

} // namespace totality
