/// Draws the minimap. `client/ui/minimap_markers.h` decides what is on it.
#pragma once

#include "client/ui/widgets.h"
#include "world/terrain.h"

namespace totality {

class Minimap {
public:
    Minimap();

    void draw(const UiContext& ui, const Terrain& terrain);

    /// Call when the map changes.
    void invalidate() { cache_key_.reset(); }

private:
    struct CacheKey {
        Tile middle;
        int explored_revision = 0;
        int terrain_revision = 0;

        bool operator==(const CacheKey&) const = default;
    };

    std::optional<CacheKey> cache_key_;
    gl::Texture ground_;
};

} // namespace totality
