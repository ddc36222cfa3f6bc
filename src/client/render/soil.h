/// Generates the ground cover textures, which drive both ground colour and plant placement. They are cosmetic.
#pragma once

#include "client/render/gl.h"
#include "world/terrain.h"

namespace totality {

/// A square image of the whole map, with the channels that shaders/ground.glsl describes.
struct SoilMap {
    int side = 0;
    float metres = 0; ///< side length
    bool wet = false; ///< the patch channel holds water instead
    std::vector<gl::Texel> texels;

    Soil at(Vec2 point) const;
};

SoilMap paint_soil(const Terrain& terrain, const StageDef& stage);

constexpr int grain_side = 256;
constexpr float grain_metres = 9;

/// Returns the small tiling detail texture, without sun dapples.
std::vector<gl::Texel> paint_grain();

/// Sun dapples are images of the sun, so they become crescents as the eclipse advances.
void paint_dapples(std::vector<gl::Texel>& grain, float eclipse);

} // namespace totality
