/// A Tiled map (.tmx or .tmj), as what is painted where. Places are in tiles, with y down, as Tiled shows them.
/// What a tile or an object means is its class: a word that whoever reads the map makes sense of.
#pragma once

#include "content/assets/asset.h"
#include "core/vec.h"

#include <vector>

namespace totality {

struct Dab {
    std::uint16_t word = 0; ///< 0 where nothing is painted
    std::uint8_t flips = 0; ///< Tiled's own: across, down and diagonal, from the highest bit

    /// Where the tile's flips take a way that is drawn on it.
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
    std::size_t number = 0; ///< in the file's order
    bool is_object = false;
    float object_y = 0;          ///< in pixels
    std::string outranked_class; ///< an object's own, where its tile's `prop` property gave it another word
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
    std::vector<Patch> patches; ///< in the order that Tiled draws them, with nothing painted off the map
    std::vector<Polyline> lines;

    /// Calls `visit(patch, x, y, dab)` for everything painted.
    template <class Visit> void each_dab(Visit visit) const {
        for (const Patch& patch : patches)
            for (int y = 0; y < patch.depth; ++y)
                for (int x = 0; x < patch.width; ++x)
                    if (const Dab dab = patch.dabs[y * patch.width + x]; dab.word != 0)
                        visit(patch, patch.left + x, patch.top + y, dab);
    }
};

/// Hidden layers and objects, and text, are left out. An infinite map is as large as what is painted on it.
TiledMap read_tiled(const Asset& asset);

} // namespace totality
