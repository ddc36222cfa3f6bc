/// The map in the corner. It follows the first player, north up, and shows only what the party knows.
#pragma once

#include "client/ui/widgets.h"
#include "world/terrain.h"

namespace totality {

class Minimap {
public:
    Minimap();

    /// In layers: ground, rooms, finds, enemies, the stage's goal, and the party.
    void draw(const Page& page, const Terrain& terrain);

private:
    void paint_ground(const Chart& chart, const Terrain& terrain, Tile middle);

    gl::Texture ground_;
    std::vector<gl::Texel> texels_;
};

} // namespace totality
