/// The look of a Tiled map: its tilesets' pictures, and where each tile is drawn.
#pragma once

#include "content/assets/sprite_sheet.h"

namespace totality {

constexpr std::size_t max_drawn_tiles = 500000;

struct TileFrame {
    std::uint16_t image = 0;
    PixelRect area;
    float seconds = 1;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::image>("image"), field<&S::area>("area"), field<&S::seconds>("seconds")};
    }
};

struct TilePicture {
    std::vector<TileFrame> frames; ///< one, unless it is animated

    template <class S> static constexpr auto fields() { return std::array{field<&S::frames>("frames")}; }
};

struct DrawnTile {
    std::uint32_t picture = 0;
    Vec2 origin;            ///< its bottom left corner
    Vec2 across{1, 0};      ///< from there to its bottom right
    Vec2 up{0, 1};          ///< and to its top left
    std::uint8_t flips = 0; ///< as in `TileCell`
    float opacity = 1;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::picture>("picture"), field<&S::origin>("origin"), field<&S::across>("across"),
                          field<&S::up>("up"),           field<&S::flips>("flips"),   field<&S::opacity>("opacity")};
    }
};

struct TileArt {
    std::vector<Image> images;
    std::vector<TilePicture> pictures;
    std::vector<DrawnTile> tiles; ///< in drawing order

    bool is_valid() const {
        const auto is_frame = [&](const TileFrame& frame) {
            return frame.image < images.size() && frame.area.lies_within(images[frame.image]) && frame.seconds > 0;
        };
        const auto is_picture = [&](const TilePicture& picture) {
            return !picture.frames.empty() && std::ranges::all_of(picture.frames, is_frame);
        };
        return tiles.size() <= max_drawn_tiles && std::ranges::all_of(images, &Image::is_valid) &&
               std::ranges::all_of(pictures, is_picture) &&
               std::ranges::all_of(tiles, [&](const DrawnTile& tile) { return tile.picture < pictures.size(); });
    }

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::images>("images"), field<&S::pictures>("pictures"), field<&S::tiles>("tiles")};
    }
};

} // namespace totality
