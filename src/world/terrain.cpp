#include "world/terrain.h"

#include "core/trig.h"
#include <span>

namespace totality {
namespace {

/// A two-pass distance transform, from `low` to `high` inclusive. Tiles outside that keep their values.
void measure_clearance(Terrain& terrain, Tile low, Tile high) {
    low = {std::max(low.x, -terrain.half_size), std::max(low.y, -terrain.half_size)};
    high = {std::min(high.x, terrain.half_size - 1), std::min(high.y, terrain.half_size - 1)};
    const std::span clearances = terrain.clearances.edit();
    const auto relax = [&](Tile tile) {
        std::uint8_t& own = clearances[terrain.index(tile)];
        for (const Tile step : neighbours)
            own = static_cast<std::uint8_t>(std::min<int>(own, terrain.clearance(tile + step) + 1));
    };
    for (int y = low.y; y <= high.y; ++y)
        for (int x = low.x; x <= high.x; ++x)
            clearances[terrain.index({x, y})] = terrain.height({x, y}) > 0 ? 0 : Terrain::max_clearance;
    for (int y = low.y; y <= high.y; ++y)
        for (int x = low.x; x <= high.x; ++x) relax({x, y});
    for (int y = high.y; y >= low.y; --y)
        for (int x = high.x; x >= low.x; --x) relax({x, y});
}

/// Call after the heights from `low` to `high` change during play.
void refresh_changed_area(Terrain& terrain, Tile low, Tile high) {
    constexpr Tile margin{Terrain::max_clearance, Terrain::max_clearance};
    measure_clearance(terrain, low + margin * -1, high + margin);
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

void rebuild_clearances(Terrain& terrain) {
    const Tile low{-terrain.half_size, -terrain.half_size};
    const Tile high{terrain.half_size, terrain.half_size};
    terrain.clearances.resize(terrain.heights.size());
    measure_clearance(terrain, low, high);
}

void unshare(Terrain& terrain) {
    terrain.heights.unshare();
    terrain.clearances.unshare();
    terrain.connected.unshare();
    terrain.props.unshare();
}

void analyze_terrain(Terrain& terrain) {
    rebuild_clearances(terrain);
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
