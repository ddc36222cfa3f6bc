/// The map: a square of 1 m tiles centred on the origin, each open or blocked up to some height. Beyond it is wall.
#pragma once

#include "content/content.h"
#include "core/cow_array.h"
#include "core/shapes.h"

#include <span>

#include <totality_crowd.h>

namespace totality {

/// The square from (x, y) to (x + 1, y + 1).
struct Tile {
    int x = 0;
    int y = 0;

    constexpr Vec2 centre() const { return {static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F}; }
    friend constexpr bool operator==(Tile, Tile) = default;
    friend constexpr Tile operator+(Tile a, Tile b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Tile operator*(Tile a, int k) { return {a.x * k, a.y * k}; }
    constexpr Vec2 offset() const { return {static_cast<float>(x), static_cast<float>(y)}; }

    template <class S> static constexpr auto fields() { return std::array{field<&S::x>("x"), field<&S::y>("y")}; }
};

constexpr int floor_to_int(float value) {
    const int truncated = static_cast<int>(value);
    return value < static_cast<float>(truncated) ? truncated - 1 : truncated;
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
    float angle = 0;
    bool standing = true;

    constexpr Vec2 centre() const { return corner.centre() + Vec2{1, 1} * (static_cast<float>(size - 1) / 2); }
    /// The radius of a circle that contains it: half its diagonal, rounded up.
    constexpr float bounding_radius() const { return 0.71F * static_cast<float>(size); }

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::kind>("kind", required_field), field<&S::corner>("corner"), field<&S::size>("size"),
                          field<&S::angle>("turn"), field<&S::standing>("standing")};
    }
};

/// A row of props that stand while the door is closed.
struct Door {
    int first_prop = 0;
    int width = 0;
    Vec2 centre;
    Vec2 normal; ///< a unit vector

    /// The area that the door covers.
    Rect bounds() const {
        const Vec2 half =
            normal.x != 0 ? Vec2{0.5F, static_cast<float>(width) / 2} : Vec2{static_cast<float>(width) / 2, 0.5F};
        return {centre - half, centre + half};
    }

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::first_prop>("first_prop"), field<&S::width>("width"), field<&S::centre>("centre"),
                          field<&S::normal>("through", direction_range)};
    }
};

/// A patrol route or a lane.
struct Waypoints {
    std::vector<Vec2> points;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::points>("points", required_field)};
    }
};

struct Terrain {
    int half_size = 0; ///< tiles from the origin to an edge
    std::uint64_t seed = 0;
    CowArray<float> heights;          ///< 0 where open
    CowArray<std::uint8_t> tiles;     ///< the walls and the water, as the crowd library reads them
    CowArray<std::uint8_t> connected; ///< whether it is reachable from a start with every door open
    CowArray<std::uint8_t> flooded;
    float wading_speed = 1;
    std::vector<Vec2> starts{Vec2{}}; ///< of each floor or level; the party begins at the first
    CowArray<Prop> props;
    CowArray<Capsule> paths;
    std::vector<Door> doors;
    std::vector<Waypoints> routes;
    int revision = 0; ///< incremented on every change, to invalidate derived data

    bool contains(Tile tile) const {
        return tile.x >= -half_size && tile.x < half_size && tile.y >= -half_size && tile.y < half_size;
    }
    std::size_t index(Tile tile) const {
        return static_cast<std::size_t>((tile.y + half_size) * 2 * half_size + tile.x + half_size);
    }
    float height(Tile tile) const { return contains(tile) ? heights[index(tile)] : 1000; }
    bool open(Tile tile) const {
        return contains(tile) && (tiles[index(tile)] & (TC_TILE_WALL | TC_TILE_LOW_WALL)) == 0;
    }
    bool open(Tile tile, Locomotion locomotion) const {
        return locomotion == Locomotion::hovers ? height(tile) <= hover_height : open(tile);
    }
    bool is_water(Tile tile) const { return contains(tile) && flooded[index(tile)] != 0; }
    float speed_factor_at(Vec2 point, Locomotion locomotion) const {
        return locomotion == Locomotion::walks && is_water(tile_at(point)) ? wading_speed : 1;
    }
    bool is_closed(const Door& door) const { return props[door.first_prop].standing; }
    Rect extent() const { return Rect{}.expanded(static_cast<float>(half_size)); }
    /// For reading only, and valid until the terrain changes.
    TcMap crowd_map() const {
        return {-half_size,
                -half_size,
                2 * half_size,
                2 * half_size,
                1,
                wading_speed,
                static_cast<std::uint32_t>(revision),
                const_cast<std::uint8_t*>(tiles.data())};
    }
    bool reachable(Tile tile) const { return contains(tile) && connected[index(tile)] != 0; }

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::half_size>("half"),
                          field<&S::seed>("seed"),
                          field<&S::heights>("heights"),
                          field<&S::tiles>("tiles", derived_field),
                          field<&S::connected>("connected"),
                          field<&S::flooded>("flooded"),
                          field<&S::wading_speed>("wading_speed", {.min = 0.1, .max = 1}),
                          field<&S::starts>("starts", required_field),
                          field<&S::doors>("doors"),
                          field<&S::routes>("routes"),
                          field<&S::props>("props"),
                          field<&S::paths>("paths"),
                          field<&S::revision>("revision")};
    }
};

/// Open ground, `size` tiles across, rounded down to an even number.
Terrain open_terrain(int size);

/// Computes the tiles from the heights and the water. Call it on a loaded map, which has none.
void rebuild_tiles(Terrain& terrain);

/// Takes sole ownership of the arrays that change in play, so that changing them allocates nothing.
void unshare(Terrain& terrain);

/// Computes the tiles and the connectivity.
void analyze_terrain(Terrain& terrain);

/// Adds a prop and blocks the tiles under it. For map generation: call `analyze_terrain` afterwards.
void place_prop(Terrain& terrain, const Prop& prop, const Catalog<PropDef>& defs);

/// Adds an open door during map generation. It runs `width` tiles from `first`, along +x or +y.
Id<Door> add_door(Terrain& terrain, Id<PropDef> kind, Tile first, Tile along, int width);

/// Opens the tiles under the prop at that index.
void remove_prop(Terrain& terrain, std::size_t index);

/// Restores or removes each prop to match its flag in `standing`.
void set_standing(Terrain& terrain, std::span<const std::uint8_t> standing, const Catalog<PropDef>& defs);

void set_door(Terrain& terrain, const Door& door, bool closed, const Catalog<PropDef>& defs);

} // namespace totality
