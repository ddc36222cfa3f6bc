/// The fog of war: a coarse square grid, centred on the origin, of how far each cell has been explored.
#pragma once

#include "core/cow_array.h"
#include "core/vec.h"
#include "schema/field.h"

namespace totality {

struct ExploredMap {
    static constexpr float cell_size = 2;

    int side = 0;
    CowArray<std::uint8_t> explored; ///< from 0 to 255; never decreases
    int revision = 0;

    /// Copies the cells instead of sharing them, so that changing `other` later allocates nothing.
    void copy_from(const ExploredMap& other) {
        side = other.side;
        explored.assign(other.explored);
        revision = other.revision;
    }

    /// Converts a world position to grid coordinates, in which cell centres are at integers.
    Vec2 to_grid(Vec2 point) const { return point / cell_size + Vec2{1, 1} * (static_cast<float>(side - 1) / 2); }

    /// From 0 to 1, interpolated between cells.
    float explored_at(Vec2 point) const {
        const Vec2 grid_position = to_grid(point);
        if (std::min(grid_position.x, grid_position.y) < 0 ||
            std::max(grid_position.x, grid_position.y) >= static_cast<float>(side - 1))
            return 0;
        const Vec2 first{std::floor(grid_position.x), std::floor(grid_position.y)};
        const std::uint8_t* corner = &explored[static_cast<int>(first.y) * side + static_cast<int>(first.x)];
        const Vec2 fraction = grid_position - first;
        return mix(mix<float>(corner[0], corner[1], fraction.x), mix<float>(corner[side], corner[side + 1], fraction.x),
                   fraction.y) /
               255;
    }

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::side>("side"), field<&S::explored>("known"), field<&S::revision>("revision")};
    }
};

} // namespace totality
