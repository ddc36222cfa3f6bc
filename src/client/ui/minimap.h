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

    /// For another map.
    void forget() { painted_.reset(); }

private:
    struct Painted {
        Tile middle;
        int chart_revision = 0;
        int terrain_revision = 0;

        bool operator==(const Painted&) const = default;
    };

    void paint_ground(const Chart& chart, const Terrain& terrain, Tile middle);

    std::optional<Painted> painted_;
    gl::Texture ground_;
    std::vector<gl::Texel> texels_;
};

} // namespace totality
