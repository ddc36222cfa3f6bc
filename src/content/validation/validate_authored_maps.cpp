/// Validates maps authored in Tiled. Messages count columns and rows from 1, from the north-west corner.
#include "content/validation/checker.h"

#include <fmt/format.h>

namespace totality {
namespace {

/// Flood-fills a map from its start, marking each tile as blocked, open or reachable.
class ReachabilityMap {
public:
    ReachabilityMap(const AuthoredMap& map, const Catalog<PropDef>& props)
        : map_(map), tiles_(map.flooded.size(), Ground::open) {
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

    bool is_reachable(Vec2 position) const { return at(position) == Ground::reachable; }
    float farthest() const { return farthest_; }

private:
    enum class Ground : std::uint8_t { blocked, open, reachable };

    std::size_t index(Vec2 position) const {
        const Vec2 within = position - map_.corner();
        return std::min(static_cast<int>(within.y), map_.depth - 1) * map_.width +
               std::min(static_cast<int>(within.x), map_.width - 1);
    }
    Ground at(Vec2 position) const {
        return map_.ground().contains(position) ? tiles_[index(position)] : Ground::blocked;
    }

    const AuthoredMap& map_;
    std::vector<Ground> tiles_;
    float farthest_ = 0;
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
        return checker.require(reachability.farthest() >= needed, key,
                               fmt::format("has open ground only {:.0f} m from its start; enemies need {:.0f} m to "
                                           "appear out of view. Enlarge it, or lower view_radius",
                                           reachability.farthest(), needed));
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
