/// Flow fields: breadth-first distances to a goal, which any number of bodies follow downhill.
#pragma once

#include "buffer.h"
#include "map.h"

#include <span>

namespace tc {

/// Where a body can go. A wide one does not fit a gap of one tile, so its field lies on the tiles' corners instead of
/// their centres. A corner is open if all four tiles that meet there are.
enum class NavClass : std::uint8_t { ground, air, wide_ground, wide_air };
constexpr std::size_t nav_class_count = 4;

constexpr bool is_wide(NavClass nav) {
    return nav >= NavClass::wide_ground;
}
constexpr std::uint8_t walls_for(NavClass nav) {
    return walls_for(nav == NavClass::air || nav == NavClass::wide_air);
}

/// A rectangle of tiles, whose outermost cells are all blocked so that a search needs no bounds checks.
struct FieldArea {
    Tile first;
    int width = 0;
    int height = 0;

    std::size_t cells() const { return static_cast<std::size_t>(width) * height; }
    std::ptrdiff_t index(Tile tile) const { return (tile.y - first.y) * width + tile.x - first.x; }
    bool covers(Tile tile) const {
        return tile.x > first.x && tile.x < first.x + width - 1 && tile.y > first.y && tile.y < first.y + height - 1;
    }
    friend bool operator==(const FieldArea&, const FieldArea&) = default;
};

/// A cell is one byte. Only neighbours are ever compared, so the distance can wrap: it runs from 1 to 126 and repeats.
constexpr std::uint8_t unreached_cell = 0;
constexpr std::uint8_t max_depth = 126;
constexpr std::uint8_t blocked_cell = 127;
constexpr std::uint8_t in_sight_bit = 128; ///< there is a straight line to the goal

/// Covers a square around one target. It depends only on its goal and the map, so it is built when needed and not
/// saved.
struct LocalField {
    Buffer<std::uint8_t> cells; ///< empty until built
    FieldArea area;
    Vec2 goal{};
    std::uint32_t map_revision = 0;
};

struct FlowScratch {
    Memory& memory;
    Buffer<std::uint32_t> queue{memory};
    Buffer<float> visibility{memory};
};

constexpr std::size_t local_field_cells(int radius) {
    return static_cast<std::size_t>(2 * radius + 1) * static_cast<std::size_t>(2 * radius + 1);
}

/// The cells and the scratch must be reserved.
void build(LocalField& field, const Map& map, NavClass nav, Vec2 goal, int radius, FlowScratch& scratch);

/// Covers the whole map, and leads to the nearest target. A search takes many steps, while bodies follow the last one.
struct WholeMapField {
    Memory& memory;
    FieldArea area;
    Buffer<std::uint8_t> cells{memory}; ///< empty until the first search ends
    Buffer<std::uint8_t> next{memory};  ///< the search in progress
    Buffer<std::uint32_t> queue{memory};

    void clear() {
        area = {};
        cells.resize(0);
        next.resize(0);
        queue.resize(0);
    }
};

/// Makes room for the next call to `advance`.
[[nodiscard]] bool reserve(WholeMapField& field, const Map& map);
/// Runs one step's part of the search. The map and the goals are read when a search begins.
void advance(WholeMapField& field, const Map& map, NavClass nav, std::span<const Vec2> goals);
/// Whether a loaded field can be used without reading outside it.
bool is_well_formed(const WholeMapField& field);

/// The point to head for: `target` itself if nothing is in the way, or if neither field has data here.
Vec2 next_waypoint(const LocalField& local, const WholeMapField& whole, const Map& map, NavClass nav, Vec2 from,
                   Vec2 target);

} // namespace tc
