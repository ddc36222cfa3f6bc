#include "sim/modes/fog_of_war.h"

namespace totality {

ExploredMap make_explored_map(const Terrain& terrain) {
    const int side = static_cast<int>(2 * static_cast<float>(terrain.half_size) / ExploredMap::cell_size) + 2;
    ExploredMap blank{side};
    blank.explored.resize(static_cast<std::size_t>(side) * side);
    return blank;
}

void reveal_area(ExploredMap& explored_map, Vec2 centre, float radius) {
    const Vec2 middle = explored_map.to_grid(centre);
    const float reach = radius / ExploredMap::cell_size;
    const Tile low = tile_at(middle - Vec2{reach, reach});
    const Tile high = tile_at(middle + Vec2{reach, reach});
    std::span<std::uint8_t> cells; // empty until one changes, so that an unchanged map stays shared
    for (int y = std::max(low.y, 0); y <= std::min(high.y, explored_map.side - 1); ++y) {
        for (int x = std::max(low.x, 0); x <= std::min(high.x, explored_map.side - 1); ++x) {
            const int cell = y * explored_map.side + x;
            const std::uint8_t explored = explored_map.explored[cell];
            if (explored == 255) continue;
            const auto revealed =
                static_cast<std::uint8_t>(255 * smoothstep(reach, 0.7F * reach, distance(Tile{x, y}.offset(), middle)));
            if (revealed <= explored) continue;
            if (cells.empty()) cells = explored_map.explored.edit();
            cells[cell] = revealed;
        }
    }
    explored_map.revision += cells.empty() ? 0 : 1;
}

void reveal_around_players(ExploredMap& explored_map, std::span<const Player> players, const StageDef& stage) {
    for (const Player& player : players)
        reveal_area(explored_map, player.position, stage.fog_of_war > 0 ? stage.fog_of_war : stage.view_radius);
}

} // namespace totality
