#include "world/authored_map.h"

#include "core/random.h"
#include "core/trig.h"

namespace totality {
namespace {

void add_authored_border(Terrain& terrain, const AuthoredMap& authored, const std::vector<Id<PropDef>>& border,
                         const Catalog<PropDef>& props) {
    Random random = random_stream(terrain.seed, "border");
    for (const Tile out : std::span{neighbours}.first(4)) {
        const bool vertical = out.x != 0;
        for (int along = -1, size = 0; along <= (vertical ? authored.depth : authored.width); along += size) {
            const Id<PropDef> kind = border[random.below(static_cast<int>(border.size()))];
            const float angle = random.unit() * tau;
            size = props[kind].size;
            const int across = out.x + out.y < 0 ? -size : vertical ? authored.width : authored.depth;
            const Tile corner =
                Tile{authored.west, authored.south} + (vertical ? Tile{across, along} : Tile{along, across});
            const Tile far = corner + Tile{size - 1, size - 1};
            if (terrain.height(corner) == 0 && terrain.height(far) == 0)
                place_prop(terrain, {kind, corner, size, props[kind].aligned ? angle_of(left_of(out.offset())) : angle},
                           props);
        }
    }
}

} // namespace

Terrain build_authored_terrain(const TerrainDef& def, const Catalog<PropDef>& props, std::uint64_t seed,
                               std::span<const Capsule> extra_paths) {
    constexpr float outside_height = 3;
    const AuthoredMap& authored = *def.authored_map;
    const Tile corner{authored.west, authored.south};
    Terrain terrain{
        .half_size = def.size / 2, .seed = seed, .wading_speed = def.water.speed, .starts = {authored.start}};
    terrain.heights.resize(static_cast<std::size_t>(4) * terrain.half_size * terrain.half_size);
    terrain.flooded.resize(terrain.heights.size());
    terrain.paths.assign(authored.paths);
    for (const Capsule& path : extra_paths) terrain.paths.push_back(path);
    for (const AuthoredProp& placed : authored.props)
        place_prop(terrain, {placed.prop, corner + Tile{placed.x, placed.y}, props[placed.prop].size, placed.turn},
                   props);
    if (!def.border.empty()) add_authored_border(terrain, authored, def.border, props);
    for (int y = -terrain.half_size; y < terrain.half_size; ++y) {
        for (int x = -terrain.half_size; x < terrain.half_size; ++x) {
            const std::size_t index = terrain.index({x, y});
            if (authored.ground().contains(Tile{x, y}.centre()))
                terrain.flooded.edit()[index] =
                    authored.flooded[(y - corner.y) * authored.width + x - corner.x] != 0 ? 1 : 0;
            else if (terrain.heights[index] == 0)
                terrain.heights.edit()[index] = outside_height;
        }
    }
    analyze_terrain(terrain);
    return terrain;
}

} // namespace totality
