#include "world/validate_terrain.h"

#include "schema/validate.h"

namespace totality {
namespace {

std::string tile_text(Tile tile) {
    return "(" + std::to_string(tile.x) + ", " + std::to_string(tile.y) + ")";
}

} // namespace

void validate_terrain(const Terrain& terrain) {
    using std::to_string;
    const std::size_t tiles = std::size_t{4} * terrain.half_size * terrain.half_size;
    if (terrain.half_size <= 0 || terrain.half_size > TC_MAX_MAP_SIDE / 2 || terrain.heights.size() != tiles ||
        terrain.connected.size() != tiles || terrain.flooded.size() != tiles)
        throw CorruptData{"the map's tile arrays do not match its half size of " + to_string(terrain.half_size)};
    for (std::size_t i = 0; i < terrain.starts.size(); ++i)
        if (const Tile tile = tile_at(terrain.starts[i]); !terrain.contains(tile))
            throw CorruptData{"start " + to_string(i) + " at " + tile_text(tile) + " is outside the map"};
    for (std::size_t i = 0; i < terrain.props.size(); ++i)
        if (const Prop& prop = terrain.props[i]; prop.size <= 0 || !terrain.contains(prop.corner) ||
                                                 !terrain.contains(prop.corner + Tile{prop.size - 1, prop.size - 1}))
            throw CorruptData{"prop " + to_string(i) + " of size " + to_string(prop.size) + " at " +
                              tile_text(prop.corner) + " is empty or outside the map"};
    for (std::size_t i = 0; i < terrain.doors.size(); ++i)
        if (const Door& door = terrain.doors[i];
            door.width <= 0 || door.first_prop < 0 || !is_valid_index(door.first_prop + door.width - 1, terrain.props))
            throw CorruptData{"door " + to_string(i) + " has an invalid range of props: " + to_string(door.width) +
                              " starting at " + to_string(door.first_prop)};
}

} // namespace totality
