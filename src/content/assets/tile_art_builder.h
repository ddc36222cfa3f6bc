/// Collects the tiles that a Tiled map draws, and loads the pictures of those that it uses.
#pragma once

#include "content/assets/tile_art.h"
#include "content/assets/tilesets.h"

namespace totality {

class TileArtBuilder {
public:
    explicit TileArtBuilder(const Asset& map) : map_(map) {}

    /// The size of a tile's picture, in pixels.
    Vec2 size_of(const Tileset& tileset, std::uint32_t id);
    /// Sets the tile's `picture`, and adds it.
    void add(const Tileset& tileset, std::uint32_t id, DrawnTile tile);

    std::span<DrawnTile> tiles() { return art_.tiles; }
    TileArt take() { return std::move(art_); }

private:
    std::uint32_t picture_of(const Tileset& tileset, std::uint32_t id);
    TileFrame frame_of(const Tileset& tileset, std::uint32_t id);
    std::uint16_t image_of(const Tileset& tileset, const TilesetImage& source);

    const Asset& map_;
    TileArt art_;
    std::map<std::pair<const Tileset*, std::uint32_t>, std::uint32_t> pictures_;
    std::map<std::filesystem::path, std::uint16_t> images_;
    std::size_t pixels_ = 0;
};

} // namespace totality
