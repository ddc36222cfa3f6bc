#include "world/settings.h"

#include "world/generate.h"
#include "world/plots.h"

namespace totality {
namespace {

std::vector<Capsule> worn_ground(const VigilLevel& level, float lane_width) {
    std::vector<Capsule> worn{disc({}, 3), disc(level.cauldron, 4.5F)};
    if (level.shrine) worn.push_back(disc(*level.shrine, 2.5F));
    for (const LaneDef& lane : level.lanes)
        for (std::size_t i = 0; i < lane.waypoints.size(); ++i)
            worn.push_back(
                {lane.waypoints[i], i + 1 < lane.waypoints.size() ? lane.waypoints[i + 1] : Vec2{}, lane_width / 2});
    return worn;
}

void lay_in(Terrain& terrain, const Terrain& setting, Tile middle) {
    for (int y = -setting.half; y < setting.half; ++y) {
        for (int x = -setting.half; x < setting.half; ++x) {
            terrain.heights[terrain.index(middle + Tile{x, y})] = setting.height({x, y});
            terrain.flooded[terrain.index(middle + Tile{x, y})] = setting.flooded[setting.index({x, y})];
        }
    }
    for (Prop prop : setting.props) {
        prop.corner = prop.corner + middle;
        terrain.props.push_back(prop);
    }
    for (const Capsule& path : setting.paths)
        terrain.paths.push_back({path.from + middle.offset(), path.to + middle.offset(), path.radius});
}

} // namespace

Terrain generate_settings(const StageDef& stage, const stage_kind::Vigil& vigil, const Catalog<PropDef>& props,
                          std::uint64_t seed) {
    // The gap keeps each level out of the view and the spawn ring of the others.
    const int gap = static_cast<int>(stage.view_radius + stage.director.ring_width) + 14;
    Plots plots{static_cast<int>(vigil.levels.size())};
    for (const VigilLevel& level : vigil.levels) plots.side = std::max(plots.side, level.terrain.size + gap);

    Terrain terrain = plots.bedrock(seed);
    terrain.wading_speed = stage.terrain.water.speed;
    for (int i = 0; i < plots.count; ++i) {
        const VigilLevel& level = vigil.levels[i];
        const Vec2 hearth = plots.middle(i).offset();
        lay_in(terrain,
               generate_terrain(level.terrain, props, seed * plots.count + i, worn_ground(level, vigil.lane_width)),
               plots.middle(i));
        terrain.starts.push_back(hearth);
        for (const LaneDef& lane : level.lanes) {
            std::vector<Vec2>& points = terrain.routes.emplace_back().points;
            for (const Vec2 waypoint : lane.waypoints) points.push_back(hearth + waypoint);
            points.push_back(hearth);
        }
    }
    survey(terrain);
    return terrain;
}

Id<Waypoints> route_of(const stage_kind::Vigil& vigil, int level, int lane) {
    std::size_t before = 0;
    for (int i = 0; i < level; ++i) before += vigil.levels[i].lanes.size();
    return Id<Waypoints>::at(before + lane);
}

} // namespace totality
