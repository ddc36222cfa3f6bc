#include "world/soundness.h"

#include "schema/vet.h"

namespace totality {

void check_terrain(const Terrain& terrain) {
    const std::size_t tiles = std::size_t{4} * terrain.half * terrain.half;
    insist(terrain.half > 0 && terrain.heights.size() == tiles && terrain.clearances.size() == tiles &&
               terrain.connected.size() == tiles && terrain.flooded.size() == tiles,
           "its map has the wrong size");
    for (const Vec2 start : terrain.starts) insist(terrain.contains(tile_at(start)), "a start is off its map");
    for (const Prop& prop : terrain.props)
        insist(prop.size > 0 && terrain.contains(prop.corner) &&
                   terrain.contains(prop.corner + Tile{prop.size - 1, prop.size - 1}),
               "a prop is off its map");
    for (const Door& door : terrain.doors)
        insist(door.width > 0 && door.first_prop >= 0 && indexes(door.first_prop + door.width - 1, terrain.props),
               "a door has no bars");
}

void check_ranks(const Build& build, const Content& content) {
    insist(std::ranges::adjacent_find(build.held, std::greater_equal{}, &Build::Rank::id) == build.held.end(),
           "a build is out of order");
    for (const auto& [gift, level] : build.held)
        insist(level >= 1 && level <= top_level(content, gift), "something is held at a level that it lacks");
}

void check_build(const Build& build, Id<CharacterDef> character, const Content& content) {
    check_ranks(build, content);
    insist(!build.held.empty() && character_in(build) == character, "a build lacks its character");
}

} // namespace totality
