/// SIMD passes over a chunk of bodies, compiled for each SIMD width. Every width gives the same result.
#pragma once

#include "core/workers.h"
#include "sim/crowd/bodies.h"
#include "world/terrain.h"

namespace totality {

/// At most `rows_per_chunk` rows.
struct RowChunk {
    const Bodies& bodies;
    std::size_t begin = 0;
    std::size_t end = 0;
    Simd simd = Simd::best;
};

/// A subset of a chunk's rows, in ascending order.
struct RowList {
    const std::uint32_t* begin() const { return rows.data(); }
    const std::uint32_t* end() const { return rows.data() + count; }

    std::size_t count = 0;
    std::array<std::uint32_t, rows_per_chunk + 64> rows; ///< padded so that the last store can be a full vector
};

struct BodyBounds {
    Vec2 low;
    Vec2 high;
    float widest_small = 0;
    float widest = 0;
};

BodyBounds bounds_of_chunk(const RowChunk& chunk);

/// Square cells, with a border of empty ones so that every occupied cell has eight neighbours.
struct GridLayout {
    Vec2 origin;
    float cells_per_metre = 1;
    int columns = 3;
    int lines = 3;

    int column_at(float x) const {
        return static_cast<int>(std::clamp((x - origin.x) * cells_per_metre, 1.0F, static_cast<float>(columns - 2)));
    }
    int line_at(float y) const {
        return static_cast<int>(std::clamp((y - origin.y) * cells_per_metre, 1.0F, static_cast<float>(lines - 2)));
    }
    int cells() const { return columns * lines; }
};

/// The range and count of the sort keys of occupied rows.
struct KeyRange {
    std::uint32_t min_key = 0;
    std::uint32_t max_key = 0;
    std::uint32_t count = 0;
};

/// Writes each row's sort key: the cell for a small body, the cell count plus the line for a large one, and
/// `Bodies::vacant` for a vacant row.
KeyRange write_keys(const RowChunk& chunk, const GridLayout& layout, std::uint32_t* keys);

/// Decides which enemies think on a tick. Each slot thinks once per period, whichever row it is in.
struct ThinkSchedule {
    std::span<const Vec2> players;
    float near = 0; ///< enemies this close to a player, and stationary ones, use the short period
    int now = 0;
    int short_period = 1;
    int long_period = 1;
};

void select_thinkers(const RowChunk& chunk, const ThinkSchedule& schedule, RowList& selected);

/// Selects the rows that touch a disc.
void select_within(const RowChunk& chunk, Vec2 centre, float radius, RowList& selected);

/// Moves the bodies that are too far from any wall to hit it, and selects the others.
void move_unobstructed(const RowChunk& chunk, Bodies& bodies, const Terrain& terrain, RowList& selected);

} // namespace totality
