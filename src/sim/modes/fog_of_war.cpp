#include "sim/modes/fog_of_war.h"

namespace totality {

ExploredMap make_explored_map(const Terrain& terrain) {
    const int side = static_cast<int>(2 * static_cast<float>(terrain.half_size) / ExploredMap::cell_size) + 2;
    return {side, std::vector<std::uint8_t>(static_cast<std::size_t>(side) * side)};
}

void reveal_area(ExploredMap& explored_map, Vec2 centre, float radius) {
    const Vec2 middle = explored_map.to_grid(centre);
    const float reach = radius / ExploredMap::cell_size;
    const Tile low = tile_at(middle - Vec2{reach, reach});
    const Tile high = tile_at(middle + Vec2{reach, reach});
    bool changed = false;
    for (int y = std::max(low.y, 0); y <= std::min(high.y, explored_map.side - 1); ++y) {
        for (int x = std::max(low.x, 0); x <= std::min(high.x, explored_map.side - 1); ++x) {
            std::uint8_t& explored = explored_map.explored[y * explored_map.side + x];
            if (explored == 255) continue;
            const auto revealed =
                static_cast<std::uint8_t>(255 * smoothstep(reach, 0.7F * reach, distance(Tile{x, y}.offset(), middle)));
            changed = changed || revealed > explored;
            explored = std::max(explored, revealed);
        }
    }
    explored_map.revision += changed ? 1 : 0;
}

void reveal_around_players(ExploredMap& explored_map, std::span<const Player> players, const StageDef& stage) {
    for (const Player& player : players)
        reveal_area(explored_map, player.position, stage.fog_of_war > 0 ? stage.fog_of_war : stage.view_radius);
}

} // namespace totality
