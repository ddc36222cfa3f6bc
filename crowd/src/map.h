/// Reading a `TcMap`, and colliding discs with it.
#pragma once

#include "geometry.h"

#include <array>

namespace tc {

struct Tile {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(Tile, Tile) = default;
    friend constexpr Tile operator+(Tile a, Tile b) { return {a.x + b.x, a.y + b.y}; }
};

/// A tile's high four bits hold its clearance: the Chebyshev distance to a wall of either height, up to this.
constexpr int max_clearance = 8;
constexpr int clearance_shift = 4;

/// The tile flags that block a body.
constexpr std::uint8_t walls_for(bool flies) {
    return flies ? TC_TILE_WALL : TC_TILE_WALL | TC_TILE_LOW_WALL;
}

constexpr std::uint8_t walls_for(const TcBodyType& type) {
    return walls_for((type.flags & TC_TYPE_FLIES) != 0);
}

bool is_valid(const TcMap* map);

struct Map : TcMap {
    float tiles_per_metre;

    explicit Map(const TcMap& map) : TcMap(map), tiles_per_metre(1 / map.tile_size) {}

    Tile tile_at(Vec2 point) const {
        return {floor_to_int(point.x * tiles_per_metre), floor_to_int(point.y * tiles_per_metre)};
    }
    Tile nearest_corner(Vec2 point) const { return tile_at(point + Vec2{tile_size, tile_size} * 0.5F); }
    Vec2 corner_of(Tile tile) const { return Vec2{static_cast<float>(tile.x), static_cast<float>(tile.y)} * tile_size; }
    Vec2 centre_of(Tile tile) const { return corner_of(tile) + Vec2{tile_size, tile_size} * 0.5F; }
    bool contains(Tile tile) const {
        return static_cast<unsigned>(tile.x - first_x) < static_cast<unsigned>(width) &&
               static_cast<unsigned>(tile.y - first_y) < static_cast<unsigned>(height);
    }
    std::size_t index(Tile tile) const {
        return static_cast<std::size_t>((tile.y - first_y) * width + tile.x - first_x);
    }
    std::uint8_t at(Tile tile) const { return contains(tile) ? tiles[index(tile)] : std::uint8_t{TC_TILE_WALL}; }

    /// No wall is nearer to the point than this.
    float room_at(Vec2 point) const {
        return static_cast<float>((at(tile_at(point)) >> clearance_shift) - 1) * tile_size;
    }

    bool fits(Vec2 centre, float radius, std::uint8_t walls) const;
    /// A disc's position after a step.
    Vec2 slide(Vec2 from, Vec2 step, float radius, std::uint8_t walls) const;
};

} // namespace tc
