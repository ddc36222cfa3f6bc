/// Generates the ground cover textures, which drive both ground colour and plant placement. They are cosmetic.
#pragma once

#include "client/render/gl.h"
#include "world/terrain.h"

namespace totality {

/// A square image of the whole map, with the channels that shaders/ground.glsl describes.
struct GroundCoverMap {
    int side = 0;
    float metres = 0;       ///< side length
    bool has_water = false; ///< the patch channel holds water instead
    std::vector<gl::Texel> texels;

    GroundCover at(Vec2 point) const;
};

GroundCoverMap paint_ground_cover(const Terrain& terrain, const StageDef& stage);

constexpr int detail_texture_size = 256;
constexpr float detail_texture_metres = 9;

/// Returns the small tiling detail texture, without sun dapples.
std::vector<gl::Texel> paint_detail_texture();

/// Sun dapples are images of the sun, so they become crescents as the eclipse advances.
void paint_dapples(std::vector<gl::Texel>& detail, float eclipse);

} // namespace totality
