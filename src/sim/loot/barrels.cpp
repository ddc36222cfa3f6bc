#include "sim/loot/barrels.h"

#include "world/collision.h"

namespace totality {

Barrels place_initial_barrels(const StageDef& stage, const Terrain& terrain, Random& random) {
    const BarrelsDef& def = stage.barrels;
    Barrels barrels{.next_restock = ticks(def.interval)};
    barrels.positions.reserve(def.count);
    for (int tried = 0; tried < def.count * stage.director.tries && std::ssize(barrels.positions) < def.count / 2;
         ++tried) {
        const Vec2 position = terrain.starts.front() + random.in_ring(stage.view_radius / 3, stage.view_radius);
        if (terrain.reachable(tile_at(position)) && fits(terrain, position, def.radius))
            barrels.positions.push_back(position);
    }
    return barrels;
}

void break_barrels(Barrels& barrels, const BarrelsDef& def, std::span<const Capsule> swept,
                   std::span<const Player> players, std::vector<Pickup>& pickups, const Content& content,
                   Random& random, Events& events) {
    for (std::size_t i = barrels.positions.size(); i-- > 0;) {
        const Vec2 position = barrels.positions[i];
        const Player& nearest = players[nearest_player(players, position).index];
        const auto breaks = [&](const Capsule& shape) { return overlaps_disc(shape, position, def.radius); };
        if (!breaks(disc(nearest.position, nearest.radius)) && std::ranges::none_of(swept, breaks)) continue;
        drop_loot(pickups, def.loot, position, nearest.stats.luck, content, random);
        events.emplace_back(event::BarrelBroken{position});
        barrels.positions.erase(barrels.positions.begin() + static_cast<std::ptrdiff_t>(i));
    }
}

void restock_barrels(Barrels& barrels, const BarrelsDef& def, const SpawnRing& ring, Tick now, SpawnPlacer& placer) {
    if (def.count == 0 || now < barrels.next_restock) return;
    barrels.next_restock = now + ticks(def.interval);
    const std::optional<Vec2> position = placer.find_position(ring, def.radius);
    if (!position) return;
    if (std::ssize(barrels.positions) < def.count) return barrels.positions.push_back(*position);

    const auto party_distance = [&](Vec2 barrel) { return distance_to_party(ring.players, barrel); };
    Vec2& farthest = *std::ranges::max_element(barrels.positions, {}, party_distance);
    if (party_distance(farthest) > party_distance(*position)) farthest = *position;
}

} // namespace totality
