#include "sim/progression/shrines.h"

#include "world/collision.h"

namespace totality {

Shrines place_shrines(const ShrinesDef& def, const Terrain& terrain, Random random) {
    constexpr int tries_for_each = 200;
    const float max_offset = 0.8F * static_cast<float>(terrain.half_size);
    Shrines shrines;
    for (int tried = 0; tried < def.count * tries_for_each && std::ssize(shrines.all) < def.count; ++tried) {
        Vec2 position = terrain.starts.front() + random.in_ring(def.first_at, def.first_at * 1.2F);
        if (!shrines.all.empty() || tried >= tries_for_each) {
            position.x = random.symmetric(max_offset);
            position.y = random.symmetric(max_offset);
        }
        const auto too_close = [&](const Shrine& other) { return distance(other.position, position) < def.spacing; };
        if (distance(position, terrain.starts.front()) >= def.first_at && terrain.reachable(tile_at(position)) &&
            fits(terrain, position, 0.75F * def.radius) && std::ranges::none_of(shrines.all, too_close))
            shrines.all.push_back({position});
    }
    return shrines;
}

PlayerId update_shrines(Shrines& shrines, const ShrinesDef& def, std::span<const Player> players, Tick now,
                        Events& events) {
    PlayerId captor;
    for (Shrine& shrine : shrines.all) {
        shrine.active = shrine.active || (def.reactivate_after > 0 && now >= shrine.reactivates_at);
        const bool holding = shrine.active && distance_to_party(players, shrine.position) <= def.radius;
        shrine.held_for = std::max(shrine.held_for + (holding ? 1 : -def.decay) * tick_seconds, 0.0F);
        if (!holding || shrine.held_for < def.hold || captor) continue; // a second capture waits for the next tick

        shrine = {shrine.position, 0, false, now + ticks(def.reactivate_after)};
        ++shrines.captures;
        captor = nearest_player(players, shrine.position);
        events.emplace_back(event::ShrineCaptured{shrine.position});
    }
    return captor;
}

} // namespace totality
