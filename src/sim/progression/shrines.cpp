#include "sim/progression/shrines.h"

#include "world/collide.h"

namespace totality {

Shrines raise_shrines(const ShrinesDef& def, const Terrain& terrain, Random random) {
    constexpr int tries_for_each = 200;
    const float inland = 0.8F * static_cast<float>(terrain.half);
    Shrines shrines;
    for (int tried = 0; tried < def.count * tries_for_each && std::ssize(shrines.all) < def.count; ++tried) {
        Vec2 at = terrain.starts.front() + random.in_ring(def.first_at, def.first_at * 1.2F);
        if (!shrines.all.empty() || tried >= tries_for_each) {
            at.x = random.either_way(inland);
            at.y = random.either_way(inland);
        }
        const auto crowds = [&](const Shrine& other) { return distance(other.position, at) < def.spacing; };
        if (distance(at, terrain.starts.front()) >= def.first_at && terrain.reachable(tile_at(at)) &&
            fits(terrain, at, 0.75F * def.radius) && std::ranges::none_of(shrines.all, crowds))
            shrines.all.push_back({at});
    }
    return shrines;
}

PlayerId hold_shrines(Shrines& shrines, const ShrinesDef& def, std::span<const Player> players, Tick now,
                      Events& events) {
    PlayerId captor;
    for (Shrine& shrine : shrines.all) {
        shrine.lit = shrine.lit || (def.rekindle > 0 && now >= shrine.rekindles);
        const bool holding = shrine.lit && distance_to_party(players, shrine.position) <= def.radius;
        shrine.held = std::max(shrine.held + (holding ? 1 : -def.decay) * tick_seconds, 0.0F);
        if (!holding || shrine.held < def.hold || captor) continue; // a second capture waits for the next tick

        shrine = {shrine.position, 0, false, now + ticks(def.rekindle)};
        ++shrines.captures;
        captor = nearest_player(players, shrine.position);
        events.emplace_back(event::ShrineCaptured{shrine.position});
    }
    return captor;
}

} // namespace totality
