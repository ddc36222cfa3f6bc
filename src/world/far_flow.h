/// The way to the party from every tile of the map, for a horde that is wider than a flow field. It is counted outward
/// over many ticks while the last count is followed, so no tick pays for much of it.
#pragma once

#include "world/terrain.h"

namespace totality {

struct FarFlow {
    std::vector<std::uint16_t> steps; ///< to the nearest goal, along the sides of tiles; empty until the first count
    std::vector<std::uint16_t> counting;
    std::vector<Tile> front;
    int depth = 0; ///< of the front

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::steps>("steps"), field<&S::counting>("counting"), field<&S::front>("front"),
                          field<&S::depth>("depth")};
    }
};

void reserve(FarFlow& flow, const Terrain& terrain);

/// One tick's share of the count, which takes about a second. The goals are read as a count begins.
void count_on(FarFlow& flow, const Terrain& terrain, std::span<const Vec2> goals);

/// The point to head for: `target` itself where that leads the right way, or the flow does not know.
Vec2 next_point(const FarFlow& flow, const Terrain& terrain, Vec2 from, Vec2 target);

} // namespace totality
