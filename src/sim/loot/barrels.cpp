#include "sim/loot/barrels.h"

#include "world/collide.h"

namespace totality {

Barrels first_barrels(const StageDef& stage, const Terrain& terrain, Random& random) {
    const BarrelsDef& def = stage.barrels;
    Barrels barrels{.next = ticks(def.interval)};
    barrels.standing.reserve(def.count);
    for (int tried = 0; tried < def.count * stage.director.tries && std::ssize(barrels.standing) < def.count / 2;
         ++tried) {
        const Vec2 at = terrain.starts.front() + random.in_ring(stage.view_radius / 3, stage.view_radius);
        if (terrain.reachable(tile_at(at)) && fits(terrain, at, def.radius)) barrels.standing.push_back(at);
    }
    return barrels;
}

void break_barrels(Barrels& barrels, const BarrelsDef& def, std::span<const Capsule> swept,
                   std::span<const Player> players, std::vector<Pickup>& pickups, const Content& content,
                   Random& random, Events& events) {
    for (std::size_t i = barrels.standing.size(); i-- > 0;) {
        const Vec2 at = barrels.standing[i];
        const Player& nearest = players[nearest_player(players, at).index];
        const auto breaks = [&](const Capsule& shape) { return touches(shape, at, def.radius); };
        if (!breaks(disc(nearest.position, nearest.radius)) && std::ranges::none_of(swept, breaks)) continue;
        drop_loot(pickups, def.loot, at, nearest.stats.luck, content, random);
        events.emplace_back(event::BarrelBroken{at});
        barrels.standing.erase(barrels.standing.begin() + static_cast<std::ptrdiff_t>(i));
    }
}

void restock_barrels(Barrels& barrels, const BarrelsDef& def, const Placer& placer, Tick now) {
    if (def.count == 0 || now < barrels.next) return;
    barrels.next = now + ticks(def.interval);
    const std::optional<Vec2> at = placer.place(def.radius);
    if (!at) return;
    if (std::ssize(barrels.standing) < def.count) return barrels.standing.push_back(*at);

    const auto remoteness = [&](Vec2 barrel) { return distance_to_party(placer.players, barrel); };
    Vec2& farthest = *std::ranges::max_element(barrels.standing, {}, remoteness);
    if (remoteness(farthest) > remoteness(*at)) farthest = *at;
}

} // namespace totality
