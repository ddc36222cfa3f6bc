/// The map: a square of 1 m tiles centred on the origin, each open or blocked up to some height. Beyond it is wall.
#pragma once

#include "content/content.h"
#include "core/shapes.h"

namespace totality {

/// The square from (x, y) to (x + 1, y + 1).
struct Tile {
    int x = 0;
    int y = 0;

    constexpr Vec2 centre() const { return {static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F}; }
    friend constexpr bool operator==(Tile, Tile) = default;
    friend constexpr Tile operator+(Tile a, Tile b) { return {a.x + b.x, a.y + b.y}; }

    template <class S> static constexpr auto fields() { return std::array{field<&S::x>("x"), field<&S::y>("y")}; }
};

constexpr int floor_to_int(float value) {
    const int whole = static_cast<int>(value);
    return value < static_cast<float>(whole) ? whole - 1 : whole;
}

constexpr Tile tile_at(Vec2 point) {
    return {floor_to_int(point.x), floor_to_int(point.y)};
}

/// The four sides, and then the four corners.
constexpr std::array<Tile, 8> neighbours{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

struct Prop {
    Id<PropDef> kind;
    Tile corner; ///< its lowest tile
    int size = 1;
    float turn = 0;
    bool standing = true;

    constexpr Vec2 centre() const { return corner.centre() + Vec2{1, 1} * (static_cast<float>(size - 1) / 2); }

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::kind>("kind"), field<&S::corner>("corner"), field<&S::size>("size"),
                          field<&S::turn>("turn"), field<&S::standing>("standing")};
    }
};

struct Terrain {
    static constexpr std::uint8_t ample_clearance = 8;

    int half = 0; ///< tiles from the origin to an edge
    std::uint64_t seed = 0;
    std::vector<float> heights;           ///< 0 where open
    std::vector<std::uint8_t> clearances; ///< king's moves to the nearest blocked tile, up to ample_clearance
    std::vector<std::uint8_t> connected;  ///< whether it can be walked to from the origin
    std::vector<Prop> props;
    std::vector<Capsule> paths;
    int revision = 0; ///< counts changes, so that what is derived from the map knows to renew

    bool contains(Tile tile) const { return tile.x >= -half && tile.x < half && tile.y >= -half && tile.y < half; }
    std::size_t index(Tile tile) const { return static_cast<std::size_t>((tile.y + half) * 2 * half + tile.x + half); }
    float height(Tile tile) const { return contains(tile) ? heights[index(tile)] : 1000; }
    int clearance(Tile tile) const { return contains(tile) ? clearances[index(tile)] : 0; }
    bool open(Tile tile) const { return clearance(tile) > 0; }
    bool reachable(Tile tile) const { return contains(tile) && connected[index(tile)] != 0; }

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::half>("half"),           field<&S::seed>("seed"),
                          field<&S::heights>("heights"),     field<&S::clearances>("clearances"),
                          field<&S::connected>("connected"), field<&S::props>("props"),
                          field<&S::paths>("paths"),         field<&S::revision>("revision")};
    }
};

/// Open ground, `size` tiles across, rounded down to an even number.
Terrain open_terrain(int size);

/// Works out clearances and connections from the heights.
void survey(Terrain& terrain);

/// Opens the tiles under a prop.
void remove_prop(Terrain& terrain, Prop& prop);

} // namespace totality
