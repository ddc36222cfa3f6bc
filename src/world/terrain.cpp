#include "world/terrain.h"

#include <span>

namespace totality {
namespace {

/// A distance transform in two sweeps, from `low` to `high` inclusive. Tiles outside that keep their values.
void measure_clearance(Terrain& terrain, Tile low, Tile high) {
    low = {std::max(low.x, -terrain.half), std::max(low.y, -terrain.half)};
    high = {std::min(high.x, terrain.half - 1), std::min(high.y, terrain.half - 1)};
    const auto relax = [&](Tile tile) {
        std::uint8_t& own = terrain.clearances[terrain.index(tile)];
        for (const Tile step : neighbours)
            own = static_cast<std::uint8_t>(std::min<int>(own, terrain.clearance(tile + step) + 1));
    };
    for (int y = low.y; y <= high.y; ++y)
        for (int x = low.x; x <= high.x; ++x)
            terrain.clearances[terrain.index({x, y})] = terrain.height({x, y}) > 0 ? 0 : Terrain::ample_clearance;
    for (int y = low.y; y <= high.y; ++y)
        for (int x = low.x; x <= high.x; ++x) relax({x, y});
    for (int y = high.y; y >= low.y; --y)
        for (int x = high.x; x >= low.x; --x) relax({x, y});
}

bool joins(const Terrain& terrain, Tile tile) {
    return terrain.open(tile) && !terrain.reachable(tile) &&
           std::ranges::any_of(std::span{neighbours}.first(4),
                               [&](Tile step) { return terrain.reachable(tile + step); });
}

/// Sweeps to and fro until no more tiles join, which takes no memory and so can run within a tick.
void spread_connection(Terrain& terrain, Tile low, Tile high) {
    for (bool grew = true; grew;) {
        grew = false;
        const auto visit = [&](Tile tile) {
            if (!joins(terrain, tile)) return;
            terrain.connected[terrain.index(tile)] = 1;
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
    Terrain terrain{.half = size / 2};
    terrain.heights.resize(static_cast<std::size_t>(4) * terrain.half * terrain.half);
    survey(terrain);
    return terrain;
}

void survey(Terrain& terrain) {
    const Tile low{-terrain.half, -terrain.half};
    const Tile high{terrain.half, terrain.half};
    terrain.clearances.resize(terrain.heights.size());
    measure_clearance(terrain, low, high);
    terrain.connected.assign(terrain.heights.size(), 0);
    terrain.connected[terrain.index({})] = 1;
    spread_connection(terrain, low, high);
    ++terrain.revision;
}

void remove_prop(Terrain& terrain, Prop& prop) {
    prop.standing = false;
    for (int y = 0; y < prop.size; ++y)
        for (int x = 0; x < prop.size; ++x) terrain.heights[terrain.index(prop.corner + Tile{x, y})] = 0;

    const Tile far = prop.corner + Tile{prop.size, prop.size};
    constexpr int margin = Terrain::ample_clearance;
    measure_clearance(terrain, prop.corner + Tile{-margin, -margin}, far + Tile{margin, margin});
    spread_connection(terrain, prop.corner, far);
    ++terrain.revision;
}

} // namespace totality
