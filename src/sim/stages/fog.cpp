#include "sim/stages/fog.h"

namespace totality {

Chart blank_chart(const Terrain& terrain) {
    const int side = static_cast<int>(2 * static_cast<float>(terrain.half) / Chart::cell) + 2;
    return {side, std::vector<std::uint8_t>(static_cast<std::size_t>(side) * side)};
}

void lift_fog(Chart& chart, Vec2 centre, float radius) {
    const Vec2 middle = chart.place_of(centre);
    const float reach = radius / Chart::cell;
    const Tile low = tile_at(middle - Vec2{reach, reach});
    const Tile high = tile_at(middle + Vec2{reach, reach});
    bool changed = false;
    for (int y = std::max(low.y, 0); y <= std::min(high.y, chart.side - 1); ++y) {
        for (int x = std::max(low.x, 0); x <= std::min(high.x, chart.side - 1); ++x) {
            std::uint8_t& known = chart.known[y * chart.side + x];
            if (known == 255) continue;
            const auto lifted =
                static_cast<std::uint8_t>(255 * smoothstep(reach, 0.7F * reach, distance(Tile{x, y}.offset(), middle)));
            changed = changed || lifted > known;
            known = std::max(known, lifted);
        }
    }
    chart.revision += changed ? 1 : 0;
}

void explore(Chart& chart, std::span<const Player> players, const StageDef& stage) {
    for (const Player& player : players)
        lift_fog(chart, player.position, stage.fog_of_war > 0 ? stage.fog_of_war : stage.view_radius);
}

} // namespace totality
