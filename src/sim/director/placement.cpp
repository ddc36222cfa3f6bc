#include "sim/director/placement.h"

#include "world/collide.h"

namespace totality {

std::optional<Vec2> Placer::draw(float radius, std::optional<float> bearing) const {

    const Vec2 anyone = players[random.below(static_cast<int>(players.size()))].position;
    const Vec2 centre = nearest_of_party(players, anyone);
    const float inner = view_radius + def.view_padding + radius;
    Vec2 offset = random.in_ring(inner, inner + def.ring_width + depth);
    if (bearing) offset = direction(*bearing + random.either_way(radians(def.pack_width) / 2)) * length(offset);

    const Vec2 point = centre + offset;
    if (distance_to_party(players, point) < inner) return reject(point, Objection::in_view);
    return terrain.reachable(tile_at(point)) ? std::optional{point} : reject(point, Objection::unreachable);
}

std::nullopt_t Placer::reject(Vec2 point, Objection why) const {
    if (probe != nullptr) probe->rejections.push_back({point, why});
    return std::nullopt;
}

std::optional<Vec2> Placer::place(float radius, std::optional<float> bearing) const {
    for (int tried = 0; tried < def.tries; ++tried) {
        const std::optional<Vec2> point = draw(radius, bearing);
        if (!point) continue;
        const bool blocked = !fits(terrain, *point, radius);
        if (blocked || horde.any_within(disc(*point, radius)) || std::ranges::any_of(taken, [&](const Capsule& other) {
                return length_squared(other.from - *point) <= square(other.radius + radius);
            })) {
            reject(*point, blocked ? Objection::blocked : Objection::crowded);
            continue;
        }
        taken.push_back(disc(*point, radius));
        return point;
    }
    return std::nullopt;
}

std::optional<Vec2> Placer::squeeze_in() const {
    return draw(0, {});
}

} // namespace totality
