/// Draws the ground with a Tiled map's own tiles.
#pragma once

#include "client/render/picture_batch.h"
#include "content/assets/tile_art.h"

namespace totality {

class TileRenderer {
public:
    explicit TileRenderer(TileArt art);

    void draw(const ViewProjection& projection, const Lighting& light, float clock);

private:
    TileArt art_; ///< without its images
    std::vector<gl::Texture> textures_;
    std::vector<const TileFrame*> shown_; ///< for each picture
    PictureBatch batch_;
};

} // namespace totality
