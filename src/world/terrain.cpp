#include "world/terrain.h"

#include "core/trig.h"
#include <span>

namespace totality {
namespace {

/// From `low` to `high` inclusive.
void update_tiles(Terrain& terrain, Tile low, Tile high) {
    const std::span tiles = terrain.tiles.edit();
    for (int y = low.y; y <= std::min(high.y, terrain.half_size - 1); ++y) {
        for (int x = low.x; x <= std::min(high.x, terrain.half_size - 1); ++x) {
            const float height = terrain.height({x, y});
            const int wall = height > hover_height ? TC_TILE_WALL : height > 0 ? TC_TILE_LOW_WALL : 0;
            tiles[terrain.index({x, y})] =
                static_cast<std::uint8_t>(wall | (terrain.is_water({x, y}) ? TC_TILE_SLOW : 0));
        }
    }
    TcMap map = terrain.crowd_map();
    tc_map_update(&map, low.x, low.y, high.x, high.y);
}

/// Call after the heights from `low` to `high` change during play.
void refresh_changed_area(Terrain& terrain, Tile low, Tile high) {
    update_tiles(terrain, {std::min(low.x, high.x), std::min(low.y, high.y)},
                 {std::max(low.x, high.x), std::max(low.y, high.y)});
    ++terrain.revision;
}

void set_height(Terrain& terrain, const Prop& prop, float height) {
    const std::span heights = terrain.heights.edit();
    for (int y = 0; y < prop.size; ++y)
        for (int x = 0; x < prop.size; ++x) heights[terrain.index(prop.corner + Tile{x, y})] = height;
}

bool is_newly_connected(const Terrain& terrain, Tile tile) {
    return terrain.open(tile) && !terrain.reachable(tile) &&
           std::ranges::any_of(std::span{neighbours}.first(4),
                               [&](Tile step) { return terrain.reachable(tile + step); });
}

/// Scans forward and backward until no more tiles connect. It allocates nothing, so it can run within a tick.
void propagate_connectivity(Terrain& terrain, Tile low, Tile high) {
    const std::span connected = terrain.connected.edit();
    for (bool grew = true; grew;) {
        grew = false;
        const auto visit = [&](Tile tile) {
            if (!is_newly_connected(terrain, tile)) return;
            connected[terrain.index(tile)] = 1;
            low = {std::min(low.x, tile.x - 1), std::min(low.y, tile.y - 1)};
            high = {std::max(high.x, tile.x + 1), std::max(high.y, tile.y + 1)};
            grew = true;
        };
        for (int y = low.y; y <= high.y; ++y)
            for (int x = low.x; x <= high.x; ++x) visit({x, y});
        for (int y = high.y; y >= low.y; --y)
            for (int x = high.x; x >= low.x; --x) visit({x, y});
    }
}

} // namespace

Terrain open_terrain(int size) {
    Terrain terrain{.half_size = size / 2};
    terrain.heights.resize(static_cast<std::size_t>(4) * terrain.half_size * terrain.half_size);
    terrain.flooded.resize(terrain.heights.size());
    analyze_terrain(terrain);
    return terrain;
}

void rebuild_tiles(Terrain& terrain) {
    const Tile low{-terrain.half_size, -terrain.half_size};
    const Tile high{terrain.half_size, terrain.half_size};
    terrain.tiles.resize(terrain.heights.size());
    update_tiles(terrain, low, high);
}

void unshare(Terrain& terrain) {
    terrain.heights.unshare();
    terrain.tiles.unshare();
    terrain.connected.unshare();
    terrain.props.unshare();
}

void analyze_terrain(Terrain& terrain) {
    rebuild_tiles(terrain);
    terrain.connected.assign(terrain.heights.size(), 0);
    for (const Vec2 start : terrain.starts) {
        const Tile tile = tile_at(start);
        terrain.connected.edit()[terrain.index(tile)] = 1;
        propagate_connectivity(terrain, tile + Tile{-1, -1}, tile + Tile{1, 1});
    }
    ++terrain.revision;
}

void place_prop(Terrain& terrain, const Prop& prop, const Catalog<PropDef>& defs) {
    set_height(terrain, prop, defs[prop.kind].height);
    terrain.props.push_back(prop);
}

Id<Door> add_door(Terrain& terrain, Id<PropDef> kind, Tile first, Tile along, int width) {
    terrain.doors.push_back({static_cast<int>(terrain.props.size()), width,
                             first.centre() + along.offset() * (static_cast<float>(width - 1) / 2),
                             Tile{along.y, along.x}.offset()});
    for (int i = 0; i < width; ++i)
        terrain.props.push_back({kind, first + along * i, 1, angle_of(along.offset()), false});
    return Id<Door>::at(terrain.doors.size() - 1);
}

void set_door(Terrain& terrain, const Door& door, bool closed, const Catalog<PropDef>& defs) {
    const std::span door_props = terrain.props.edit().subspan(door.first_prop, door.width);
    for (Prop& prop : door_props) {
        prop.standing = closed;
        terrain.heights.edit()[terrain.index(prop.corner)] = closed ? defs[prop.kind].height : 0;
    }
    refresh_changed_area(terrain, door_props.front().corner, door_props.back().corner);
}

void set_standing(Terrain& terrain, std::span<const std::uint8_t> standing, const Catalog<PropDef>& defs) {
    for (std::size_t i = 0; i < terrain.props.size(); ++i) {
        if (terrain.props[i].standing && standing[i] == 0) remove_prop(terrain, i);
        if (terrain.props[i].standing || standing[i] == 0) continue;
        Prop& prop = terrain.props.edit()[i];
        prop.standing = true;
        set_height(terrain, prop, defs[prop.kind].height);
        refresh_changed_area(terrain, prop.corner, prop.corner + Tile{prop.size, prop.size});
    }
}

void remove_prop(Terrain& terrain, std::size_t index) {
    Prop& prop = terrain.props.edit()[index];
    prop.standing = false;
    set_height(terrain, prop, 0);

    const Tile far = prop.corner + Tile{prop.size, prop.size};
    refresh_changed_area(terrain, prop.corner, far);
    propagate_connectivity(terrain, prop.corner, far);
}

} // namespace totality
