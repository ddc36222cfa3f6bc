#include "world/collision.h"

#include <limits>

namespace totality {
namespace {

/// Penetration up to this depth is treated as rounding error and ignored.
constexpr float skin = 0.002F;

struct Contact {
    float depth = 0;
    Vec2 outward;
};

Contact deepest_contact(const Terrain& terrain, Vec2 centre, float radius, Locomotion locomotion) {
    float min_squared = square(radius);
    Vec2 away;
    const Tile low = tile_at(centre - Vec2{radius, radius});
    const Tile high = tile_at(centre + Vec2{radius, radius});
    for (int y = low.y; y <= high.y; ++y) {
        for (int x = low.x; x <= high.x; ++x) {
            if (terrain.open({x, y}, locomotion)) continue;
            const Vec2 middle = Tile{x, y}.centre();
            const Vec2 nearest{std::clamp(centre.x, middle.x - 0.5F, middle.x + 0.5F),
                               std::clamp(centre.y, middle.y - 0.5F, middle.y + 0.5F)};
            if (length_squared(centre - nearest) >= min_squared) continue;
            away = centre - nearest;
            min_squared = length_squared(away);
        }
    }
    return min_squared < square(radius) ? Contact{radius - std::sqrt(min_squared), normalize_or(away, Vec2{})}
                                        : Contact{};
}

/// Resolves the deepest contact first, so that the seams between a flat wall's tiles do not deflect the body.
Vec2 short_step(const Terrain& terrain, Vec2 from, Vec2 step, float radius, Locomotion locomotion) {
    Vec2 to = from + step;
    Contact contact = deepest_contact(terrain, to, radius, locomotion);
    for (int tries = 0; tries < 3 && contact.depth > 0; ++tries) {
        to += contact.outward * contact.depth;
        contact = deepest_contact(terrain, to, radius, locomotion);
    }
    // A body cannot enter a gap narrower than itself, but one that is already stuck may move to get out.
    return contact.depth <= skin || contact.depth <= deepest_contact(terrain, from, radius, locomotion).depth ? to
                                                                                                              : from;
}

} // namespace

bool fits(const Terrain& terrain, Vec2 centre, float radius, Locomotion locomotion) {
    return static_cast<float>(terrain.clearance(tile_at(centre)) - 1) >= radius ||
           deepest_contact(terrain, centre, radius, locomotion).depth <= skin;
}

bool walkable(const Terrain& terrain, Vec2 from, Vec2 to, float radius, Locomotion locomotion) {
    const int steps = static_cast<int>(distance(from, to) / std::min(radius, 0.5F)) + 1;
    for (int i = 1; i <= steps; ++i)
        if (!fits(terrain, mix(from, to, static_cast<float>(i) / static_cast<float>(steps)), radius, locomotion))
            return false;
    return true;
}

Vec2 slide_along_walls(const Terrain& terrain, Vec2 from, Vec2 step, float radius, Locomotion locomotion) {
    const int steps = static_cast<int>(length(step) / std::min(0.8F * radius, 0.4F)) + 1;
    const Vec2 part = step / static_cast<float>(steps);
    for (int i = 0; i < steps; ++i) from = short_step(terrain, from, part, radius, locomotion);
    return from;
}

Vec2 nearest_reachable_point(const Terrain& terrain, Vec2 point) {
    const Tile middle = tile_at(point);
    const auto is_reachable = [&](Tile tile) { return terrain.reachable(tile) && terrain.open(tile); };
    if (is_reachable(middle)) return point;
    for (int ring = 1; ring < 2 * terrain.half_size; ++ring)
        for (int lateral = 0; lateral <= ring; ++lateral)
            for (const Tile out : std::span{neighbours}.first(4))
                for (const int side : {lateral, -lateral})
                    if (const Tile tile = middle + out * ring + Tile{out.y, out.x} * side; is_reachable(tile))
                        return tile.centre();
    return terrain.starts.front();
}

std::optional<TerrainHit> raycast(const Terrain& terrain, const Ray& ray) {
    constexpr float never = std::numeric_limits<float>::infinity();
    Tile tile = tile_at(ray.origin.xy());
    const Tile stride{ray.direction.x < 0 ? -1 : 1, ray.direction.y < 0 ? -1 : 1};
    const auto leaves_at = [](int cell, float origin, float heading) {
        return heading == 0 ? never : (static_cast<float>(heading < 0 ? cell : cell + 1) - origin) / heading;
    };

    TerrainHit entered{0, -ray.direction};
    while (entered.distance <= ray.length) {
        const float top = terrain.height(tile);
        if (top > 0 && ray.at(entered.distance).z < top) return entered;

        const float across_x = leaves_at(tile.x, ray.origin.x, ray.direction.x);
        const float across_y = leaves_at(tile.y, ray.origin.y, ray.direction.y);
        const float leaves = std::min(across_x, across_y);
        if (ray.direction.z < 0)
            if (const float lands = (top - ray.origin.z) / ray.direction.z; lands <= std::min(leaves, ray.length))
                return TerrainHit{std::max(lands, 0.0F), {0, 0, 1}};
        if (!terrain.contains(tile)) break;

        if (across_x < across_y) {
            tile.x += stride.x;
            entered = {leaves, {static_cast<float>(-stride.x), 0, 0}};
        } else {
            tile.y += stride.y;
            entered = {leaves, {0, static_cast<float>(-stride.y), 0}};
        }
    }
    return std::nullopt;
}

} // namespace totality
