/// Parses a Tiled map (.tmx or .tmj) into classes by cell. Positions are in tiles with y down, as Tiled shows them. A
/// tile's or object's class is a string that the caller interprets.
#pragma once

#include "content/assets/asset.h"
#include "core/vec.h"

#include <vector>

namespace totality {

struct Dab {
    std::uint16_t word = 0; ///< 0 for an empty cell
    std::uint8_t flips = 0; ///< Tiled's flags, from the highest bit: horizontal, vertical, diagonal

    /// Applies the tile's flips to a direction in tile space.
    Vec2 flipped(Vec2 way) const {
        if ((flips & 1U) != 0) std::swap(way.x, way.y);
        return {(flips & 4U) != 0 ? -way.x : way.x, (flips & 2U) != 0 ? -way.y : way.y};
    }
};

/// A tile layer, a chunk of one, or the tiles that an object covers.
struct Patch {
    std::string label; ///< for messages
    int left = 0;
    int top = 0;
    int width = 0;
    int depth = 0;
    std::vector<Dab> dabs;
    std::size_t number = 0; ///< in file order
    bool is_object = false;
    float object_y = 0;          ///< in pixels
    std::string outranked_class; ///< the object's class, if its tile's `prop` property overrode it
};

struct Polyline {
    std::string label;
    std::string word;
    std::vector<Vec2> points;
};

struct TiledMap {
    int left = 0;
    int top = 0;
    int width = 0;
    int depth = 0;
    std::vector<std::string> words{""};
    std::vector<Patch> patches; ///< in Tiled's drawing order, clipped to the map
    std::vector<Polyline> lines;

    /// Calls `visit(chunk, x, y, cell)` for every non-empty cell.
    template <class Visit> void each_dab(Visit visit) const {
        for (const Patch& patch : patches)
            for (int y = 0; y < patch.depth; ++y)
                for (int x = 0; x < patch.width; ++x)
                    if (const Dab dab = patch.dabs[y * patch.width + x]; dab.word != 0)
                        visit(patch, patch.left + x, patch.top + y, dab);
    }
};

/// Skips hidden layers, hidden objects and text. An infinite map is sized to fit its contents.
TiledMap read_tiled(const Asset& asset);

} // namespace totality
