#include "bottlenecks.h"

#include <bit>
#include <cstring>

namespace tc {
namespace {

/// Which of the 5 x 5 cells around a body are blocked, for a square that is 1, 2 or 3 tiles wide. As in a flow field,
/// the cells for a width of 2 are the tiles' corners.
class Surroundings {
public:
    Surroundings(const Map& map, Tile middle, int width, std::uint8_t walls) {
        const int reach = width > 1 ? 3 : 2;
        for (int y = -reach; y <= reach; ++y) {
            const Tile first = middle + Tile{-3, y};
            std::array<std::uint8_t, 8> line{};
            if (map.contains(first) && map.contains(first + Tile{7, 0}))
                std::memcpy(line.data(), &map.tiles[map.index(first)], line.size());
            else
                for (int x = 0; x < 8; ++x) line[x] = map.at(first + Tile{x, 0});
            // Both wall flags are folded into the lowest bit of each byte, and the multiply gathers those bits.
            constexpr std::uint64_t lowest_bits = 0x0101010101010101;
            const std::uint64_t flags = std::bit_cast<std::uint64_t>(line) & lowest_bits * walls;
            blocked_ |= ((flags | flags >> 1U) & lowest_bits) * 0x0102040810204080 >> 56U << bit_of({-3, y});
        }
        for (const unsigned shift : {1U, 8U})
            blocked_ |= (width > 1 ? blocked_ << shift : 0) | (width > 2 ? blocked_ >> shift : 0);
    }

    /// Whether the cell can be crossed along `through`, between walls on both sides. They may be a cell out of line.
    bool is_gap(Tile cell, Tile through) const {
        const Tile back{-through.x, -through.y};
        if (is_blocked(cell) || is_blocked(cell + through) || is_blocked(cell + back)) return false;
        const Tile left = cell + Tile{through.y, through.x};
        const Tile right = cell + Tile{back.y, back.x};
        const auto has_wall = [&](Tile side) {
            return is_blocked(side) || is_blocked(side + through) || is_blocked(side + back);
        };
        return (is_blocked(left) && has_wall(right)) || (is_blocked(right) && has_wall(left));
    }

private:
    static int bit_of(Tile cell) { return 8 * (cell.y + 3) + cell.x + 3; }
    bool is_blocked(Tile cell) const { return (blocked_ >> bit_of(cell) & 1U) != 0; }

    std::uint64_t blocked_ = 0;
};

bool has_gap_ahead(int width, const Map& map, std::uint8_t walls, Vec2 position, Vec2 heading) {
    const Tile middle = width == 2 ? map.nearest_corner(position) : map.tile_at(position);
    const Surroundings around{map, middle, width, walls};
    for (int cell = 0; cell < 9; ++cell) {
        const Tile offset{cell % 3 - 1, cell / 3 - 1};
        if (!around.is_gap(offset, {1, 0}) && !around.is_gap(offset, {0, 1})) continue;
        const Vec2 centre = width == 2 ? map.corner_of(middle + offset) : map.centre_of(middle + offset);
        if (dot(heading, centre - position) > 0) return true;
    }
    return false;
}

} // namespace

bool is_bottleneck(const Map& map, const TcBodyType& type, Vec2 position, Vec2 heading, bool is_detour) {
    const float diameter = 2 * type.radius * map.tiles_per_metre;
    if (map.at(map.tile_at(position)) >> clearance_shift > (diameter > 1 ? 2 : 1)) return false;
    if (diameter > 1 && is_detour) return true;
    // From the narrowest gap that it fits to the widest that two abreast do not.
    for (int width = 1; width <= 3; ++width)
        if (in_range(static_cast<float>(width), diameter, std::max(2 * diameter, 1.0F)) &&
            has_gap_ahead(width, map, walls_for(type), position, heading))
            return true;
    return false;
}

} // namespace tc
