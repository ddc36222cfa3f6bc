#include "sim/director/spawn_placement.h"

#include "world/collision.h"

namespace totality {

std::optional<Vec2> SpawnPlacer::sample(float radius, std::optional<float> bearing) const {

    const Vec2 anyone = players[random.below(static_cast<int>(players.size()))].position;
    const Vec2 centre = nearest_player_position(players, anyone);
    const float inner = view_radius + def.view_padding + radius;
    Vec2 offset = random.in_ring(inner, inner + def.ring_width + extra_width);
    if (bearing) offset = unit_vector(*bearing + random.symmetric(radians(def.pack_width) / 2)) * length(offset);

    const Vec2 point = centre + offset;
    if (distance_to_party(players, point) < inner) return reject(point, SpawnRejectReason::in_view);
    return terrain.reachable(tile_at(point)) ? std::optional{point} : reject(point, SpawnRejectReason::unreachable);
}

std::nullopt_t SpawnPlacer::reject(Vec2 point, SpawnRejectReason reason) const {
    if (profile != nullptr) profile->rejections.push_back({point, reason});
    return std::nullopt;
}

std::optional<Vec2> SpawnPlacer::find_position(float radius, std::optional<float> bearing) const {
    for (int tried = 0; tried < def.tries; ++tried) {
        const std::optional<Vec2> point = sample(radius, bearing);
        if (!point) continue;
        const bool blocked = !fits(terrain, *point, radius);
        if (blocked || query.any_within(disc(*point, radius)) || std::ranges::any_of(taken, [&](const Capsule& other) {
                return length_squared(other.from - *point) <= square(other.radius + radius);
            })) {
            reject(*point, blocked ? SpawnRejectReason::blocked : SpawnRejectReason::crowded);
            continue;
        }
        taken.push_back(disc(*point, radius));
        return point;
    }
    return std::nullopt;
}

std::optional<Vec2> SpawnPlacer::find_any_position() const {
    return sample(0, {});
}

} // namespace totality
