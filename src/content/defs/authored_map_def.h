/// Defines an outdoor map authored in Tiled. Positions are in metres, in the coordinates of the terrain built from it.
#pragma once

#include "core/ids.h"
#include "core/shapes.h"
#include "schema/field.h"

#include <vector>

namespace totality {

struct PropDef;

constexpr int max_authored_map_size = 2048;
/// The limit on props, and separately on path segments.
constexpr std::size_t max_authored_objects = 50000;

struct AuthoredProp {
    Id<PropDef> prop;
    int x = 0; ///< the prop's south-west tile, relative to the map's south-west corner
    int y = 0;
    float turn = 0;

    template <class S> static constexpr auto fields() {
        constexpr FieldMeta tile{.min = 0, .max = max_authored_map_size};
        return std::array{field<&S::prop>("prop", required_field), field<&S::x>("x", tile), field<&S::y>("y", tile),
                          field<&S::turn>("turn", {.min = -7, .max = 7})};
    }
};

struct AuthoredMap {
    int west = 0;
    int south = 0;
    int width = 0;
    int depth = 0;
    std::vector<std::uint8_t> flooded; ///< row by row, from the south
    std::vector<AuthoredProp> props;
    std::vector<Capsule> paths;
    Vec2 start;
    std::vector<Vec2> shrines;
    std::vector<Vec2> barrels;

    Vec2 corner() const { return {static_cast<float>(west), static_cast<float>(south)}; }
    Rect ground() const { return {corner(), corner() + Vec2{static_cast<float>(width), static_cast<float>(depth)}}; }

    template <class S> static constexpr auto fields() {
        constexpr FieldMeta edge{.min = -max_authored_map_size, .max = 0};
        constexpr FieldMeta side{.min = 1, .max = max_authored_map_size};
        return std::array{
            field<&S::west>("west", edge),
            field<&S::south>("south", edge),
            field<&S::width>("width", side),
            field<&S::depth>("depth", side),
            field<&S::flooded>("flooded", {.max_count = std::size_t{max_authored_map_size} * max_authored_map_size}),
            field<&S::props>("props", {.max_count = max_authored_objects}),
            field<&S::paths>("paths", {.max_count = max_authored_objects}),
            field<&S::start>("start"),
            field<&S::shrines>("shrines", {.max_count = 64}),
            field<&S::barrels>("barrels", {.max_count = 200})};
    }
};

} // namespace totality
