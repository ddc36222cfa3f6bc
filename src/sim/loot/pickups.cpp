#include "sim/loot/pickups.h"

#include "sim/combat/trigger_events.h"

namespace totality {
namespace {

template <class Wanted>
void collect_pickups_if(std::vector<Pickup>& pickups, std::span<const Player> players, const Content& content,
                        std::vector<EffectRequest>& effects, std::vector<TriggerEvent>& trigger_events, Events& events,
                        Wanted wanted) {
    for (Pickup& pickup : pickups) {
        if (!wanted(pickup)) continue;
        const PlayerId collector = nearest_player(players, pickup.position);
        const Player& player = players[collector.index];
        const PickupDef& def = content.pickups[pickup.kind];
        const DamageSource source{collector, pickup.kind};
        effects.push_back(
            {&def.effects, source, {}, player.position, player.move_direction, def.damage * player.stats.damage});
        queue_trigger_event(trigger_events, players, {TriggerEventKind::pickup, source, player.position});
        events.emplace_back(event::PickupCollected{collector, pickup.kind});
        pickup.kind = {};
    }
    std::erase_if(pickups, [](const Pickup& pickup) { return !pickup.kind; });
}

} // namespace

void drop_loot(std::vector<Pickup>& pickups, const std::vector<LootEntry>& table, Vec2 position, float luck,
               const Content& content, Random& random) {
    const auto drawn = draw_weighted(
        random, table, [luck](const LootEntry& entry) { return entry.pickup ? entry.weight * luck : entry.weight; });
    if (!drawn || !table[*drawn].pickup) return;
    const Id<PickupDef> kind = table[*drawn].pickup;
    if (std::ssize(pickups) >= content.rules().loot.pickup_cap) {
        const auto expendable =
            std::ranges::find_if(pickups, [&](const Pickup& pickup) { return !content.pickups[pickup.kind].precious; });
        if (expendable == pickups.end() && !content.pickups[kind].precious) return;
        pickups.erase(expendable == pickups.end() ? pickups.begin() : expendable);
    }
    pickups.push_back({kind, position});
}

void drop_pickups(std::vector<Pickup>& pickups, std::span<const Death> deaths, std::span<const Player> players,
                  const Content& content, Random& random) {
    for (const Death& death : deaths)
        drop_loot(pickups, content.enemies[death.kind].loot, death.position, players[death.killer.index].stats.luck,
                  content, random);
}

void collect_pickups(std::vector<Pickup>& pickups, std::span<const Player> players, const Content& content,
                     std::vector<EffectRequest>& effects, std::vector<TriggerEvent>& trigger_events, Events& events) {
    collect_pickups_if(pickups, players, content, effects, trigger_events, events, [&](const Pickup& pickup) {
        return distance_to_party(players, pickup.position) <= content.rules().loot.pickup_reach;
    });
}

void collect_precious_pickups(std::vector<Pickup>& pickups, std::span<const Player> players, const Content& content,
                              std::vector<EffectRequest>& effects, std::vector<TriggerEvent>& trigger_events,
                              Events& events) {
    collect_pickups_if(pickups, players, content, effects, trigger_events, events,
                       [&](const Pickup& pickup) { return content.pickups[pickup.kind].precious; });
}

} // namespace totality
