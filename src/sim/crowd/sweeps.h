/// Passes over a chunk of the bodies, compiled for each SIMD width. Every width gives the same result.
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

/// Some of a chunk's rows, ascending.
struct Picked {
    const std::uint32_t* begin() const { return rows.data(); }
    const std::uint32_t* end() const { return rows.data() + count; }

    std::size_t count = 0;
    std::array<std::uint32_t, rows_a_chunk + 64> rows; ///< with room for a last whole vector
};

struct Expanse {
    Vec2 low;
    Vec2 high;
    float widest_small = 0;
    float widest = 0;
};

Expanse expanse_of(const Chunk& chunk);

/// Square cells, with a rim of empty ones, so that every occupied cell has eight neighbours.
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

/// Of the rows that are not vacant.
struct KeyRange {
    std::uint32_t least = 0;
    std::uint32_t most = 0;
    std::uint32_t count = 0;
};

/// Writes what each row is sorted by: a small body's cell; for a large one, its line after all the cells; and
/// `Bodies::vacant` for none.
KeyRange write_keys(const Chunk& chunk, const Lattice& lattice, std::uint32_t* keys);

/// Whose turn it is to think. Each slot has one turn in every period, whichever row it is in.
struct Rota {
    std::span<const Vec2> party;
    float near = 0; ///< within this of the party, and whoever stands still, go by the short period
    int now = 0;
    int short_period = 1;
    int long_period = 1;
};

void pick_thinkers(const Chunk& chunk, const Rota& rota, Picked& picked);

/// Those that touch a disc.
void pick_within(const Chunk& chunk, Vec2 centre, float radius, Picked& picked);

/// Moves the bodies that are surely too far from a wall to meet it, and picks the others.
void move_in_the_clear(const Chunk& chunk, Bodies& bodies, const Terrain& terrain, Picked& picked);

} // namespace totality
