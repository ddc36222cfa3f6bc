/// A flow field toward the party that covers the whole map, for hordes wider than the per-player fields. Its
/// breadth-first search is spread over many ticks, while enemies follow the previous result.
#pragma once

#include "world/terrain.h"

namespace totality {

struct GlobalFlowField {
    CowArray<std::uint16_t> steps;         ///< 4-connected distance to the nearest goal; empty until first built
    std::vector<std::uint16_t> next_steps; ///< the search in progress, which changes every tick
    std::vector<Tile> frontier;
    int depth = 0; ///< of the frontier

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::steps>("steps"), field<&S::next_steps>("counting"), field<&S::frontier>("front"),
                          field<&S::depth>("depth")};
    }
};

void reserve(GlobalFlowField& flow, const Terrain& terrain);

/// Runs one tick's part of the search, which takes about a second in all. The goals are read when a search begins.
void advance_global_flow(GlobalFlowField& flow, const Terrain& terrain, std::span<const Vec2> goals);

/// Returns the point to head for: `target` itself if that is downhill in the field, or if the field has no data here.
Vec2 next_point(const GlobalFlowField& flow, const Terrain& terrain, Vec2 from, Vec2 target);

} // namespace totality
