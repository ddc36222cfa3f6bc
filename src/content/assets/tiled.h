/// Parses a Tiled map (.tmx or .tmj) into classes by cell. Positions are in tiles with y down, as Tiled shows them. A
/// tile's or object's class is a string that the caller interprets.
#pragma once

#include "content/assets/asset.h"
#include "core/vec.h"

#include "content/assets/tile_art.h"
#include <vector>

namespace totality {

struct TileCell {
    std::uint16_t class_index = 0; ///< 0 for an empty cell
    std::uint8_t flips = 0;        ///< Tiled's flags, from the highest bit: horizontal, vertical, diagonal

    /// Applies the tile's flips to a direction in tile space.
    Vec2 flipped(Vec2 heading) const {
        if ((flips & 1U) != 0) std::swap(heading.x, heading.y);
        return {(flips & 4U) != 0 ? -heading.x : heading.x, (flips & 2U) != 0 ? -heading.y : heading.y};
    }
};

/// A tile layer, a chunk of one, or the tiles that an object covers.
struct TileChunk {
    std::string label; ///< for messages
    int left = 0;
    int top = 0;
    int width = 0;
    int depth = 0;
    std::vector<TileCell> tile_cells;
    std::size_t number = 0; ///< in file order
    bool is_object = false;
    float object_y = 0;           ///< in pixels
    std::string overridden_class; ///< the object's class, if its tile's `prop` property overrode it
};

struct Polyline {
    std::string label;
    std::string class_name;
    std::vector<Vec2> points;
};

struct TiledMap {
    int left = 0;
    int top = 0;
    int width = 0;
    int depth = 0;
    std::vector<std::string> class_names{""};
    std::vector<TileChunk> chunks; ///< in Tiled's drawing order, clipped to the map
    std::vector<Polyline> lines;
    TileArt art;

    /// Calls `visit(chunk, x, y, cell)` for every non-empty cell.
    template <class Visit> void for_each_cell(Visit visit) const {
        for (const TileChunk& chunk : chunks)
            for (int y = 0; y < chunk.depth; ++y)
                for (int x = 0; x < chunk.width; ++x)
                    if (const TileCell tile_cell = chunk.tile_cells[y * chunk.width + x]; tile_cell.class_index != 0)
                        visit(chunk, chunk.left + x, chunk.top + y, tile_cell);
    }
};

/// If the images are drawn, a tile with no class is only a picture.
enum class TileImages : std::uint8_t { ignored, drawn };

/// Skips hidden layers, hidden objects and text. An infinite map is sized to fit its contents.
TiledMap read_tiled(const Asset& asset, TileImages images = TileImages::ignored);

} // namespace totality
