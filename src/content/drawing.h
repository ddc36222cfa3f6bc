/// Defines an outdoor map authored in Tiled. Positions are in metres, in the coordinates of the terrain built from it.
#pragma once

#include "core/ids.h"
#include "core/shapes.h"
#include "schema/field.h"

#include <vector>

namespace totality {

struct PropDef;

constexpr int widest_drawing = 2048;
/// The limit on props, and separately on path segments.
constexpr std::size_t most_drawn = 50000;

struct DrawnProp {
    Id<PropDef> prop;
    int x = 0; ///< the prop's south-west tile, relative to the map's south-west corner
    int y = 0;
    float turn = 0;

    template <class S> static constexpr auto fields() {
        constexpr About tile{.min = 0, .max = widest_drawing};
        return std::array{field<&S::prop>("prop", given), field<&S::x>("x", tile), field<&S::y>("y", tile),
                          field<&S::turn>("turn", {.min = -7, .max = 7})};
    }
};

struct Drawing {
    int west = 0;
    int south = 0;
    int width = 0;
    int depth = 0;
    std::vector<std::uint8_t> flooded; ///< row by row, from the south
    std::vector<DrawnProp> props;
    std::vector<Capsule> paths;
    Vec2 start;
    std::vector<Vec2> shrines;
    std::vector<Vec2> barrels;

    Vec2 corner() const { return {static_cast<float>(west), static_cast<float>(south)}; }
    Rect ground() const { return {corner(), corner() + Vec2{static_cast<float>(width), static_cast<float>(depth)}}; }

    template <class S> static constexpr auto fields() {
        constexpr About edge{.min = -widest_drawing, .max = 0};
        constexpr About side{.min = 1, .max = widest_drawing};
        return std::array{field<&S::west>("west", edge),
                          field<&S::south>("south", edge),
                          field<&S::width>("width", side),
                          field<&S::depth>("depth", side),
                          field<&S::flooded>("flooded", {.most = std::size_t{widest_drawing} * widest_drawing}),
                          field<&S::props>("props", {.most = most_drawn}),
                          field<&S::paths>("paths", {.most = most_drawn}),
                          field<&S::start>("start"),
                          field<&S::shrines>("shrines", {.most = 64}),
                          field<&S::barrels>("barrels", {.most = 200})};
    }
};

} // namespace totality
