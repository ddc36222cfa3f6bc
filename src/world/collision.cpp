#include "world/collision.h"

#include <limits>

namespace totality {

bool fits(const Terrain& terrain, Vec2 centre, float radius, Locomotion locomotion) {
    const TcMap map = terrain.crowd_map();
    return tc_map_fits(&map, {centre.x, centre.y}, radius, locomotion == Locomotion::hovers);
}

bool walkable(const Terrain& terrain, Vec2 from, Vec2 to, float radius, Locomotion locomotion) {
    const int steps = static_cast<int>(distance(from, to) / std::min(radius, 0.5F)) + 1;
    for (int i = 1; i <= steps; ++i)
        if (!fits(terrain, mix(from, to, static_cast<float>(i) / static_cast<float>(steps)), radius, locomotion))
            return false;
    return true;
}

Vec2 slide(const Terrain& terrain, Vec2 from, Vec2 step, float radius, Locomotion locomotion) {
    const TcMap map = terrain.crowd_map();
    TcVec2 centre{from.x, from.y};
    tc_map_slide(&map, &centre, {step.x, step.y}, radius, locomotion == Locomotion::hovers); // if refused, it stays
    return {centre.x, centre.y};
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
