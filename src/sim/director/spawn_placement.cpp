#include "sim/director/spawn_placement.h"

#include "world/collision.h"

namespace totality {

SpawnPlacer::SpawnPlacer(Random& random, std::vector<Capsule>& claimed, TickProfile* profile)
    : random_(random), claimed_(claimed), profile_(profile) {
    claimed_.clear();
}

std::optional<Vec2> SpawnPlacer::sample(const SpawnRing& ring, float radius, std::optional<float> bearing) {
    const Vec2 anyone = ring.players[random_.below(static_cast<int>(ring.players.size()))].position;
    const Vec2 centre = nearest_player_position(ring.players, anyone);
    const std::optional<MarkedSpawns>& marked = ring.def.marked;
    const float inner = (marked ? marked->nearest : ring.view_radius + ring.def.view_padding) + radius;
    Vec2 offset = random_.in_ring(inner, marked ? std::max(marked->furthest, inner + 1)
                                                : inner + ring.def.ring_width + ring.extra_width);
    if (bearing) offset = unit_vector(*bearing + random_.symmetric(radians(ring.def.pack_width) / 2)) * length(offset);

    const Vec2 point = centre + offset;
    if (distance_to_party(ring.players, point) < inner) return reject(point, SpawnRejectReason::in_view);
    return ring.terrain.reachable(tile_at(point)) ? std::optional{point}
                                                  : reject(point, SpawnRejectReason::unreachable);
}

std::nullopt_t SpawnPlacer::reject(Vec2 point, SpawnRejectReason reason) {
    if (profile_ != nullptr) profile_->rejections.push_back({point, reason});
    return std::nullopt;
}

std::optional<Vec2> SpawnPlacer::find_position(const SpawnRing& ring, float radius, std::optional<float> bearing) {
    for (int tried = 0; tried < ring.def.tries; ++tried) {
        const std::optional<Vec2> point = sample(ring, radius, bearing);
        if (!point) continue;
        const bool blocked = !fits(ring.terrain, *point, radius);
        if (blocked || ring.query.any_within(disc(*point, radius)) ||
            std::ranges::any_of(claimed_, [&](const Capsule& other) {
                return length_squared(other.from - *point) <= square(other.radius + radius);
            })) {
            reject(*point, blocked ? SpawnRejectReason::blocked : SpawnRejectReason::crowded);
            continue;
        }
        claimed_.push_back(disc(*point, radius));
        return point;
    }
    return std::nullopt;
}

std::optional<Vec2> SpawnPlacer::find_any_position(const SpawnRing& ring) {
    return sample(ring, 0, {});
}

} // namespace totality
