/// SIMD passes over a chunk of bodies, compiled for each SIMD width. Every width gives the same result.
#pragma once

#include "core/workers.h"
#include "sim/crowd/bodies.h"
#include "world/terrain.h"

namespace totality {

/// At most `rows_a_chunk` rows.
struct Chunk {
    const Bodies& bodies;
    std::size_t begin = 0;
    std::size_t end = 0;
    Simd simd = Simd::best;
};

/// A subset of a chunk's rows, in ascending order.
struct Picked {
    const std::uint32_t* begin() const { return rows.data(); }
    const std::uint32_t* end() const { return rows.data() + count; }

    std::size_t count = 0;
    std::array<std::uint32_t, rows_a_chunk + 64> rows; ///< padded so that the last store can be a full vector
};

struct Expanse {
    Vec2 low;
    Vec2 high;
    float widest_small = 0;
    float widest = 0;
};

Expanse expanse_of(const Chunk& chunk);

/// Square cells, with a border of empty ones so that every occupied cell has eight neighbours.
struct Lattice {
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
    std::uint32_t least = 0;
    std::uint32_t most = 0;
    std::uint32_t count = 0;
};

/// Writes each row's sort key: the cell for a small body, the cell count plus the line for a large one, and
/// `Bodies::vacant` for a vacant row.
KeyRange write_keys(const Chunk& chunk, const Lattice& lattice, std::uint32_t* keys);

/// Decides which enemies think on a tick. Each slot thinks once per period, whichever row it is in.
struct Rota {
    std::span<const Vec2> party;
    float near = 0; ///< enemies this close to a player, and stationary ones, use the short period
    int now = 0;
    int short_period = 1;
    int long_period = 1;
};

void pick_thinkers(const Chunk& chunk, const Rota& rota, Picked& picked);

/// Selects the rows that touch a disc.
void pick_within(const Chunk& chunk, Vec2 centre, float radius, Picked& picked);

/// Moves the bodies that are too far from any wall to hit it, and selects the others.
void move_in_the_clear(const Chunk& chunk, Bodies& bodies, const Terrain& terrain, Picked& picked);

} // namespace totality
