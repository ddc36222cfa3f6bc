/// The fog of war: a coarse square grid, centred on the origin, of how far each cell has been explored.
#pragma once

#include "core/vec.h"
#include "schema/field.h"

#include <vector>

namespace totality {

struct Chart {
    static constexpr float cell = 2;

    int side = 0;
    std::vector<std::uint8_t> known; ///< from 0 to 255; never decreases
    int revision = 0;

    /// Converts a world position to grid coordinates, in which cell centres are at integers.
    Vec2 place_of(Vec2 point) const { return point / cell + Vec2{1, 1} * (static_cast<float>(side - 1) / 2); }

    /// From 0 to 1, interpolated between cells.
    float known_at(Vec2 point) const {
        const Vec2 place = place_of(point);
        if (std::min(place.x, place.y) < 0 || std::max(place.x, place.y) >= static_cast<float>(side - 1)) return 0;
        const Vec2 first{std::floor(place.x), std::floor(place.y)};
        const std::uint8_t* corner = &known[static_cast<int>(first.y) * side + static_cast<int>(first.x)];
        const Vec2 share = place - first;
        return mix(mix<float>(corner[0], corner[1], share.x), mix<float>(corner[side], corner[side + 1], share.x),
                   share.y) /
               255;
    }

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::side>("side"), field<&S::known>("known"), field<&S::revision>("revision")};
    }
};

} // namespace totality
