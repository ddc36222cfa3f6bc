/// What grows where: the painted ground and the plants on it both follow this. It changes nothing in a run.
#pragma once

#include "client/render/gl.h"
#include "world/terrain.h"

namespace totality {

/// A square picture of the whole map, with the channels that shaders/ground.glsl describes.
struct SoilMap {
    int side = 0;
    float metres = 0; ///< across
    bool wet = false; ///< water takes the place of patches
    std::vector<gl::Texel> texels;

    Soil at(Vec2 point) const;
};

SoilMap paint_soil(const Terrain& terrain, const StageDef& stage);

constexpr int grain_side = 256;
constexpr float grain_metres = 9;

/// The small texture that repeats, without its dapples.
std::vector<gl::Texel> paint_grain();

/// Dapples are pictures of the sun, so they turn to crescents with it.
void paint_dapples(std::vector<gl::Texel>& grain, float eclipse);

} // namespace totality
