#include "content/validation/validate_authored_maps.h"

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
    : checker_(checker), map_(map), key_(std::move(key)), tiles_(map.flooded.size(), Ground::open) {
    const Catalog<PropDef>& props = checker.content.props;
    for (const AuthoredProp& placed : map.props)
        for (int y = placed.y; y < placed.y + props[placed.prop].size; ++y)
            for (int x = placed.x; x < placed.x + props[placed.prop].size; ++x)
                tiles_[y * map.width + x] = Ground::blocked;
    std::vector<Vec2> reached;
    const auto reach = [&](Vec2 position) {
        if (at(position) != Ground::open) return;
        tiles_[index(position)] = Ground::reachable;
        farthest_ = std::max(farthest_, distance(position, map.start));
        reached.push_back(position);
    };
    for (reach(map.start); !reached.empty();) {
        const Vec2 from = reached.back();
        reached.pop_back();
        for (const Vec2 step : {Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{0, -1}}) reach(from + step);
    }
}

bool ReachableGround::require(Vec2 position, std::string_view what) const {
    if (at(position) == Ground::reachable) return true;
    const Vec2 tile = position - map_.corner();
    checker_.require(
        false, key_,
        fmt::format(
            "has {} at column {}, row {}, which is off the map, under a prop or walled off; clear the way to it", what,
            std::floor(tile.x) + 1, static_cast<float>(map_.depth) - std::floor(tile.y)));
    return false;
}

std::size_t ReachableGround::index(Vec2 position) const {
    const Vec2 within = position - map_.corner();
    return std::min(static_cast<int>(within.y), map_.depth - 1) * map_.width +
           std::min(static_cast<int>(within.x), map_.width - 1);
}

ReachableGround::Ground ReachableGround::at(Vec2 position) const {
    return map_.ground().contains(position) ? tiles_[index(position)] : Ground::blocked;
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
