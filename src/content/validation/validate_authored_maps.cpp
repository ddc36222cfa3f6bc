/// Validates maps authored in Tiled. Messages count columns and rows from 1, from the north-west corner.
#include "content/validation/checker.h"
#include "content/validation/flood_fill.h"

#include <fmt/format.h>

namespace totality {
namespace {

/// The tiles of a map that can be walked to from its start.
class ReachabilityMap {
public:
    ReachabilityMap(const AuthoredMap& map, const Catalog<PropDef>& props) : map_(map), reached_(map.flooded.size()) {
        if (!map.ground().contains(map.start)) return;
        std::vector<bool> blocked(map.flooded.size());
        for (const AuthoredProp& placed : map.props)
            for (int y = placed.y; y < placed.y + props[placed.prop].size; ++y)
                for (int x = placed.x; x < placed.x + props[placed.prop].size; ++x) blocked[y * map.width + x] = true;
        reached_ = flood_fill(map.width, map.depth, column_of(map.start), row_of(map.start),
                              [&](int x, int y) { return !blocked[y * map.width + x]; });
    }

    bool is_reachable(Vec2 position) const {
        return map_.ground().contains(position) && reached_[row_of(position) * map_.width + column_of(position)];
    }

    /// The straight-line distance from the start's tile to the farthest reachable tile, in metres.
    float farthest() const {
        const int start_x = column_of(map_.start);
        const int start_y = row_of(map_.start);
        int squared = 0;
        for (int y = 0; y < map_.depth; ++y)
            for (int x = 0; x < map_.width; ++x)
                if (reached_[y * map_.width + x])
                    squared = std::max(squared, (x - start_x) * (x - start_x) + (y - start_y) * (y - start_y));
        return std::sqrt(static_cast<float>(squared));
    }

private:
    int column_of(Vec2 position) const {
        return std::min(static_cast<int>(position.x - map_.corner().x), map_.width - 1);
    }
    int row_of(Vec2 position) const { return std::min(static_cast<int>(position.y - map_.corner().y), map_.depth - 1); }

    const AuthoredMap& map_;
    std::vector<bool> reached_;
};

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

void check_authored_map(const Checker& checker, const TerrainDef& terrain, const std::string& path, float view_radius,
                        const DefenseLevel* level) {
    const AuthoredMap& map = *terrain.authored_map;
    const std::string key = path + ".tiled";
    checker.require(!terrain.partition_walls, path + ".ramparts",
                    "are generated, and cannot cross a drawn map; draw the walls in it");
    if (!fits_terrain(map, terrain.size, checker.content.props))
        return checker.require(false, key, "has tiles or props that do not fit the terrain's size");
    const ReachabilityMap reachability{map, checker.content.props};
    const auto require_reachable = [&](Vec2 position, std::string_view what) {
        const Vec2 tile = position - map.corner();
        checker.require(
            reachability.is_reachable(position), key,
            fmt::format(
                "has {} at column {}, row {}, which is off the map, under a prop or walled off; clear the way to it",
                what, std::floor(tile.x) + 1, static_cast<float>(map.depth) - std::floor(tile.y)));
        return reachability.is_reachable(position);
    };
    if (!require_reachable(map.start, "its start")) return;
    for (const Vec2 shrine : map.shrines) require_reachable(shrine, "a shrine");
    for (const Vec2 barrel : map.barrels) require_reachable(barrel, "a barrel");
    if (level == nullptr) {
        const float needed = view_radius + 8;
        const float farthest = reachability.farthest();
        return checker.require(farthest >= needed, key,
                               fmt::format("has open ground only {:.0f} m from its start; enemies need {:.0f} m to "
                                           "appear out of view. Enlarge it, or lower view_radius",
                                           farthest, needed));
    }
    require_reachable(level->cauldron, "its cauldron");
    for (const LaneDef& lane : level->lanes) {
        for (std::size_t i = 0; i < lane.waypoints.size(); ++i) {
            const Vec2 from = lane.waypoints[i];
            const Vec2 to = i + 1 < lane.waypoints.size() ? lane.waypoints[i + 1] : Vec2{};
            const int steps = static_cast<int>(2 * distance(from, to)) + 1;
            int step = 0;
            while (step < steps &&
                   require_reachable(mix(from, to, static_cast<float>(step) / static_cast<float>(steps)), "a lane"))
                ++step;
        }
    }
}

} // namespace totality
