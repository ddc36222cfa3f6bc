#include "sim/loot/pickups.h"

namespace totality {
namespace {

template <class Wanted>
void take_pickups_if(std::vector<Pickup>& pickups, std::span<const Player> players, const Content& content,
                     FightQueues& queues, Events& events, Wanted wanted) {
    for (Pickup& pickup : pickups) {
        if (!wanted(pickup)) continue;
        const PlayerId taker = nearest_player(players, pickup.position);
        const Player& player = players[taker.index];
        const PickupDef& def = content.pickups[pickup.kind];
        const Credit credit{taker, pickup.kind};
        queues.impacts.push_back(
            {&def.effects, credit, {}, player.position, player.travel, def.damage * player.stats.damage});
        report(queues, players, {Occasion::pickup, credit, player.position});
        events.emplace_back(event::PickupTaken{taker, pickup.kind});
        pickup.kind = {};
    }
    std::erase_if(pickups, [](const Pickup& pickup) { return !pickup.kind; });
}

} // namespace

void drop_loot(std::vector<Pickup>& pickups, const std::vector<LootEntry>& table, Vec2 at, float luck,
               const Content& content, Random& random) {
    const auto drawn = draw_weighted(
        random, table, [luck](const LootEntry& entry) { return entry.pickup ? entry.weight * luck : entry.weight; });
    if (!drawn || !table[*drawn].pickup) return;
    const Id<PickupDef> kind = table[*drawn].pickup;
    if (std::ssize(pickups) >= content.rules().loot.pickup_cap) {
        const auto lesser =
            std::ranges::find_if(pickups, [&](const Pickup& pickup) { return !content.pickups[pickup.kind].precious; });
        if (lesser == pickups.end() && !content.pickups[kind].precious) return;
        pickups.erase(lesser == pickups.end() ? pickups.begin() : lesser);
    }
    pickups.push_back({kind, at});
}

void drop_pickups(std::vector<Pickup>& pickups, std::span<const Death> deaths, std::span<const Player> players,
                  const Content& content, Random& random) {
    for (const Death& death : deaths)
        drop_loot(pickups, content.enemies[death.kind].loot, death.at, players[death.killer.index].stats.luck, content,
                  random);
}

void take_pickups(std::vector<Pickup>& pickups, std::span<const Player> players, const Content& content,
                  FightQueues& queues, Events& events) {
    take_pickups_if(pickups, players, content, queues, events, [&](const Pickup& pickup) {
        return distance_to_party(players, pickup.position) <= content.rules().loot.pickup_reach;
    });
}

void take_precious_pickups(std::vector<Pickup>& pickups, std::span<const Player> players, const Content& content,
                           FightQueues& queues, Events& events) {
    take_pickups_if(pickups, players, content, queues, events,
                    [&](const Pickup& pickup) { return content.pickups[pickup.kind].precious; });
}

} // namespace totality
