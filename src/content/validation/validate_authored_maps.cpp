#include "content/validation/validate_authored_maps.h"

#include "content/validation/flood_fill.h"

#include <fmt/format.h>

namespace totality {
namespace {

bool fits_terrain(const AuthoredMap& map, int size, const Catalog<PropDef>& props) {
    const int half = size / 2;
    return std::ssize(map.flooded) == map.width * map.depth &&
           std::max({-map.west, -map.south, map.west + map.width, map.south + map.depth}) <= half &&
           std::ranges::all_of(map.props, [&](const AuthoredProp& placed) {
               return placed.x + props[placed.prop].size <= map.width &&
                      placed.y + props[placed.prop].size <= map.depth;
           });
}

} // namespace

ReachableGround::ReachableGround(const Checker& checker, const AuthoredMap& map, std::string key)
    : checker_(checker), map_(map), key_(std::move(key)), reached_(map.flooded.size()) {
    if (!map.ground().contains(map.start)) return;
    const Catalog<PropDef>& props = checker.content.props;
    std::vector<bool> blocked(map.flooded.size());
    for (const AuthoredProp& placed : map.props)
        for (int y = placed.y; y < placed.y + props[placed.prop].size; ++y)
            for (int x = placed.x; x < placed.x + props[placed.prop].size; ++x) blocked[y * map.width + x] = true;
    const int start_x = column_of(map.start);
    const int start_y = row_of(map.start);
    reached_ =
        flood_fill(map.width, map.depth, start_x, start_y, [&](int x, int y) { return !blocked[y * map.width + x]; });
    for (int y = 0; y < map.depth; ++y)
        for (int x = 0; x < map.width; ++x)
            if (reached_[y * map.width + x])
                farthest_ =
                    std::max(farthest_, length(Vec2{static_cast<float>(x - start_x), static_cast<float>(y - start_y)}));
}

bool ReachableGround::require(Vec2 position, std::string_view what) const {
    if (map_.ground().contains(position) && reached_[row_of(position) * map_.width + column_of(position)]) return true;
    const Vec2 tile = position - map_.corner();
    checker_.require(
        false, key_,
        fmt::format(
            "has {} at column {}, row {}, which is off the map, under a prop or walled off; clear the way to it", what,
            std::floor(tile.x) + 1, static_cast<float>(map_.depth) - std::floor(tile.y)));
    return false;
}

int ReachableGround::column_of(Vec2 position) const {
    return std::min(static_cast<int>(position.x - map_.corner().x), map_.width - 1);
}

int ReachableGround::row_of(Vec2 position) const {
    return std::min(static_cast<int>(position.y - map_.corner().y), map_.depth - 1);
}

std::optional<ReachableGround> check_authored_map(const Checker& checker, const TerrainDef& terrain,
                                                  const std::string& path) {
    const AuthoredMap& map = *terrain.authored_map;
    const std::string key = path + ".tiled";
    checker.require(!terrain.partition_walls, path + ".ramparts",
                    "are generated, and cannot cross a drawn map; draw the walls in it");
    if (!fits_terrain(map, terrain.size, checker.content.props)) {
        checker.require(false, key, "has tiles or props that do not fit the terrain's size");
        return std::nullopt;
    }
    ReachableGround ground{checker, map, key};
    if (!ground.require(map.start, "its start")) return std::nullopt;
    for (const Vec2 shrine : map.shrines) ground.require(shrine, "a shrine");
    for (const Vec2 barrel : map.barrels) ground.require(barrel, "a barrel");
    return ground;
}

} // namespace totality
