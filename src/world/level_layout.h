/// Lays out a stage's floors or levels on one map, each in its own square with solid ground between them.
#pragma once

#include "world/terrain.h"

namespace totality {

struct LevelLayout {
    int count = 1;
    int side = 0; ///< the width of one square in tiles, including the gap around it

    int columns() const {
        int across = 1;
        while (across * across < count) ++across;
        return across;
    }

    Tile middle(int index) const {
        return Tile{2 * (index % columns()) + 1 - columns(), 2 * (index / columns()) + 1 - columns()} * (side / 2);
    }

    /// Returns the whole map, filled with solid rock.
    Terrain solid_terrain(std::uint64_t seed) const {
        constexpr float rock_height = 2;
        Terrain terrain{.half_size = columns() * (side / 2 + 1), .seed = seed, .starts = {}};
        terrain.heights.assign(static_cast<std::size_t>(4) * terrain.half_size * terrain.half_size, rock_height);
        terrain.flooded.resize(terrain.heights.size());
        return terrain;
    }
};

} // namespace totality
