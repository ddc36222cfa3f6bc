#include "world/defense_map.h"

#include "world/arena_map.h"
#include "world/level_layout.h"

namespace totality {
namespace {

std::vector<Capsule> cleared_areas(const DefenseLevel& level, float lane_width) {
    std::vector<Capsule> cleared{disc({}, 3), disc(level.cauldron, 4.5F)};
    if (level.shrine) cleared.push_back(disc(*level.shrine, 2.5F));
    for (const LaneDef& lane : level.lanes)
        for (std::size_t i = 0; i < lane.waypoints.size(); ++i)
            cleared.push_back(
                {lane.waypoints[i], i + 1 < lane.waypoints.size() ? lane.waypoints[i + 1] : Vec2{}, lane_width / 2});
    return cleared;
}

void copy_level_map(Terrain& terrain, const Terrain& level_map, Tile middle) {
    for (int y = -level_map.half_size; y < level_map.half_size; ++y) {
        for (int x = -level_map.half_size; x < level_map.half_size; ++x) {
            terrain.heights.edit()[terrain.index(middle + Tile{x, y})] = level_map.height({x, y});
            terrain.flooded.edit()[terrain.index(middle + Tile{x, y})] = level_map.flooded[level_map.index({x, y})];
        }
    }
    for (Prop prop : level_map.props) {
        prop.corner = prop.corner + middle;
        terrain.props.push_back(prop);
    }
    for (const Capsule& path : level_map.paths)
        terrain.paths.push_back({path.from + middle.offset(), path.to + middle.offset(), path.radius});
}

} // namespace

Terrain generate_defense_map(const StageDef& stage, const DefenseDef& mode, const Catalog<PropDef>& props,
                             std::uint64_t seed) {
    // The gap keeps each level out of the view and the spawn ring of the others.
    const int gap = static_cast<int>(stage.view_radius + stage.director.ring_width) + 14;
    LevelLayout layout{static_cast<int>(mode.levels.size())};
    for (const DefenseLevel& level : mode.levels) layout.side = std::max(layout.side, level.terrain.size + gap);

    Terrain terrain = layout.solid_terrain(seed);
    terrain.wading_speed = stage.terrain.water.speed;
    for (int i = 0; i < layout.count; ++i) {
        const DefenseLevel& level = mode.levels[i];
        const Vec2 base = layout.middle(i).offset();
        copy_level_map(
            terrain,
            generate_terrain(level.terrain, props, seed * layout.count + i, cleared_areas(level, mode.lane_width)),
            layout.middle(i));
        terrain.starts.push_back(base);
        for (const LaneDef& lane : level.lanes) {
            std::vector<Vec2>& points = terrain.routes.emplace_back().points;
            for (const Vec2 waypoint : lane.waypoints) points.push_back(base + waypoint);
            points.push_back(base);
        }
    }
    analyze_terrain(terrain);
    return terrain;
}

Id<Waypoints> route_of(const DefenseDef& mode, int level, int lane) {
    std::size_t before = 0;
    for (int i = 0; i < level; ++i) before += mode.levels[i].lanes.size();
    return Id<Waypoints>::at(before + lane);
}

} // namespace totality
