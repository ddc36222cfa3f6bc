#include "world/partition_walls.h"

namespace totality {
namespace {

/// The minimum number of tiles between an opening and the end of its wall.
constexpr int opening_margin = 4;
constexpr int breach_width = 2;

struct WallBuilder {
    Terrain& terrain;
    const PartitionWallsDef& def;
    const Catalog<PropDef>& props;
    Random& random;

    void add_path_through(Tile first, Tile along, int width, float reach) const {
        const Vec2 middle = first.centre() + along.offset() * (static_cast<float>(width - 1) / 2);
        const Vec2 across = left_of(along.offset()) * reach;
        terrain.paths.push_back({middle - across, middle + across, static_cast<float>(width) / 2});
    }

    /// Builds one side of a section: `span` tiles from `first`.
    void build_wall(Tile first, Tile along, int span) const {
        const int slack = span - 2 * opening_margin - def.opening;
        const int opening = opening_margin + random.below(std::max(slack, 0) + 1);
        const bool gated = random.chance(def.gated);
        const bool breached = random.chance(def.breached);
        const int breach = 2 * opening + def.opening > span ? opening_margin : span - opening_margin - breach_width;
        const bool has_breach =
            breached && (breach + breach_width + 2 <= opening || breach >= opening + def.opening + 2);

        for (int i = 0; i < span; ++i) {
            const bool open =
                (i >= opening && i < opening + def.opening) || (has_breach && i >= breach && i < breach + breach_width);
            if (const Tile tile = first + along * i; !open && terrain.height(tile) == 0)
                place_prop(terrain, {def.wall, tile, 1, angle_of(along.offset())}, props);
        }
        add_path_through(first + along * opening, along, def.opening, static_cast<float>(def.cell_size) / 3);
        if (has_breach) add_path_through(first + along * breach, along, breach_width, 2);
        if (gated && def.gate) add_door(terrain, def.gate, first + along * opening, along, def.opening);
    }
};

} // namespace

void add_partition_walls(Terrain& terrain, const PartitionWallsDef& def, int inner, const Catalog<PropDef>& props,
                         Random& random) {
    // The outermost sections absorb the remainder, so that none is too narrow for an opening.
    std::vector<int> lines;
    for (int line = def.cell_size / 2; line + 2 * opening_margin + def.opening < inner; line += def.cell_size)
        lines.insert(lines.end(), {line, -line});
    std::ranges::sort(lines);

    const int tower = def.tower ? props[def.tower].size : 0;
    if (tower > 0 && tower < 2 * opening_margin)
        for (const int y : lines)
            for (const int x : lines) place_prop(terrain, {def.tower, {x - tower / 2, y - tower / 2}, tower}, props);

    const WallBuilder builder{terrain, def, props, random};
    for (const int line : lines) {
        for (std::size_t i = 0; i <= lines.size(); ++i) {
            const int from = i == 0 ? -inner : lines[i - 1];
            const int to = i == lines.size() ? inner : lines[i];
            builder.build_wall({from, line}, {1, 0}, to - from);
            builder.build_wall({line, from}, {0, 1}, to - from);
        }
    }
}

} // namespace totality
