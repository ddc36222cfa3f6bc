/// Draws the minimap. `client/ui/map_marks.h` decides what is on it.
#pragma once

#include "client/ui/widgets.h"
#include "world/terrain.h"

namespace totality {

class Minimap {
public:
    Minimap();

    void draw(const Page& page, const Terrain& terrain);

    /// Call when the map changes.
    void forget() { painted_.reset(); }

private:
    struct Painted {
        Tile middle;
        int chart_revision = 0;
        int terrain_revision = 0;

        bool operator==(const Painted&) const = default;
    };

    std::optional<Painted> painted_;
    gl::Texture ground_;
};

} // namespace totality
