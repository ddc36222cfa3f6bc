#include "world/drawn.h"

#include "core/random.h"
#include "core/trig.h"

namespace totality {
namespace {

void line_drawing(Terrain& terrain, const Drawing& drawing, const std::vector<Id<PropDef>>& border,
                  const Catalog<PropDef>& props) {
    Random random = stream(terrain.seed, "border");
    for (const Tile out : std::span{neighbours}.first(4)) {
        const bool upright = out.x != 0;
        for (int along = -1, size = 0; along <= (upright ? drawing.depth : drawing.width); along += size) {
            const Id<PropDef> kind = border[random.below(static_cast<int>(border.size()))];
            const float turn = random.unit() * tau;
            size = props[kind].size;
            const int across = out.x + out.y < 0 ? -size : upright ? drawing.width : drawing.depth;
            const Tile corner =
                Tile{drawing.west, drawing.south} + (upright ? Tile{across, along} : Tile{along, across});
            const Tile far = corner + Tile{size - 1, size - 1};
            if (terrain.height(corner) == 0 && terrain.height(far) == 0)
                stand_prop(terrain, {kind, corner, size, props[kind].aligned ? angle_of(left_of(out.offset())) : turn},
                           props);
        }
    }
}

} // namespace

Terrain draw_terrain(const TerrainDef& def, const Catalog<PropDef>& props, std::uint64_t seed,
                     std::span<const Capsule> worn) {
    constexpr float beyond = 3;
    const Drawing& drawing = *def.drawing;
    const Tile corner{drawing.west, drawing.south};
    Terrain terrain{.half = def.size / 2,
                    .seed = seed,
                    .wading_speed = def.water.speed,
                    .starts = {drawing.start},
                    .paths = drawing.paths};
    terrain.heights.resize(static_cast<std::size_t>(4) * terrain.half * terrain.half);
    terrain.flooded.resize(terrain.heights.size());
    terrain.paths.insert(terrain.paths.end(), worn.begin(), worn.end());
    for (const DrawnProp& drawn : drawing.props)
        stand_prop(terrain, {drawn.prop, corner + Tile{drawn.x, drawn.y}, props[drawn.prop].size, drawn.turn}, props);
    if (!def.border.empty()) line_drawing(terrain, drawing, def.border, props);
    for (int y = -terrain.half; y < terrain.half; ++y) {
        for (int x = -terrain.half; x < terrain.half; ++x) {
            const std::size_t index = terrain.index({x, y});
            if (drawing.ground().contains(Tile{x, y}.centre()))
                terrain.flooded[index] = drawing.flooded[(y - corner.y) * drawing.width + x - corner.x] != 0 ? 1 : 0;
            else if (terrain.heights[index] == 0)
                terrain.heights[index] = beyond;
        }
    }
    survey(terrain);
    return terrain;
}

} // namespace totality
