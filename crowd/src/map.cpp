#include "map.h"

namespace tc {
namespace {

/// Penetration up to this depth is treated as rounding error and ignored.
constexpr float skin = 0.002F;
constexpr float max_disc_radius = 1000;

struct Contact {
    float depth = 0;
    Vec2 outward{};
};

/// A disc no wider than a tile can touch only the three tiles around the nearest corner of its own. This is most of the
/// work at walls, and which of them are blocked is hard to predict, so it avoids branches.
[[gnu::always_inline]] inline Contact narrow_contact(const Map& map, Tile tile, Vec2 centre, float radius,
                                                     std::uint8_t walls) {
    const Vec2 inside = centre - map.corner_of(tile);
    const Vec2 gap{std::min(inside.x, map.tile_size - inside.x), std::min(inside.y, map.tile_size - inside.y)};
    const Tile side{2 * static_cast<int>(gap.x != inside.x) - 1, 2 * static_cast<int>(gap.y != inside.y) - 1};
    const std::uint8_t* own = &map.tiles[map.index(tile)];
    constexpr std::array<float, 2> far_if_open{1e9F, 0};
    const auto penalty = [&](int offset) { return far_if_open[(own[offset] & walls) != 0 ? 1 : 0]; };
    const float across = square(gap.x) + penalty(side.x);
    const float along = square(gap.y) + penalty(side.y * map.width);
    const float nearest = std::min(std::min(across, along), length_squared(gap) + penalty(side.y * map.width + side.x));
    if (nearest >= square(radius)) return {};
    const Vec2 outward{static_cast<float>(-side.x), static_cast<float>(-side.y)};
    if (nearest == across) return {radius - gap.x, {outward.x, 0}};
    if (nearest == along) return {radius - gap.y, {0, outward.y}};
    return {radius - std::sqrt(nearest), normalize_or({outward.x * gap.x, outward.y * gap.y}, {})};
}

Contact any_contact(const Map& map, Vec2 centre, float radius, std::uint8_t walls) {
    float min_squared = square(radius);
    Vec2 away{};
    const Tile low = map.tile_at(centre - Vec2{radius, radius});
    const Tile high = map.tile_at(centre + Vec2{radius, radius});
    for (int y = low.y; y <= high.y; ++y) {
        for (int x = low.x; x <= high.x; ++x) {
            if ((map.at({x, y}) & walls) == 0) continue;
            const Vec2 corner = map.corner_of({x, y});
            const Vec2 nearest{std::min(std::max(centre.x, corner.x), corner.x + map.tile_size),
                               std::min(std::max(centre.y, corner.y), corner.y + map.tile_size)};
            if (length_squared(centre - nearest) >= min_squared) continue;
            away = centre - nearest;
            min_squared = length_squared(away);
        }
    }
    return min_squared < square(radius) ? Contact{radius - std::sqrt(min_squared), normalize_or(away, {})} : Contact{};
}

[[gnu::always_inline]] inline Contact deepest_contact(const Map& map, Vec2 centre, float radius, std::uint8_t walls) {
    const Tile tile = map.tile_at(centre);
    if (2 * radius <= map.tile_size && map.contains(tile + Tile{-1, -1}) && map.contains(tile + Tile{1, 1}) &&
        (map.tiles[map.index(tile)] & walls) == 0)
        return narrow_contact(map, tile, centre, radius, walls);
    return any_contact(map, centre, radius, walls);
}

/// Resolves the deepest contact first, so that the seams between a flat wall's tiles do not deflect the body.
Vec2 short_step(const Map& map, Vec2 from, Vec2 step, float radius, std::uint8_t walls) {
    Vec2 to = from + step;
    Contact contact = deepest_contact(map, to, radius, walls);
    for (int tries = 0; tries < 3 && contact.depth > (tries == 0 ? 0 : skin / 16); ++tries) {
        to = to + contact.outward * contact.depth;
        contact = deepest_contact(map, to, radius, walls);
    }
    // A body cannot enter a gap narrower than itself, but one that is already stuck may move to get out.
    return contact.depth <= skin || contact.depth <= deepest_contact(map, from, radius, walls).depth ? to : from;
}

/// A two-pass distance transform. Tiles outside the rectangle keep their values. Returns a new
/// revision, which is hashed from the tiles so that two maps do not share one.
std::uint32_t measure_clearance(const Map& map, Tile low, Tile high) {
    std::uint32_t revision = map.revision + 1;
    const auto set = [&](Tile tile, int clearance) {
        std::uint8_t& bits = map.tiles[map.index(tile)];
        bits = static_cast<std::uint8_t>((bits & 15) | clearance << clearance_shift);
    };
    const auto relax = [&](Tile tile, int clearance, int back) {
        for (const Tile step : {Tile{back, 0}, Tile{-1, back}, Tile{0, back}, Tile{1, back}})
            clearance = std::min(clearance, (map.at(tile + step) >> clearance_shift) + 1);
        set(tile, clearance);
        revision = (revision ^ map.at(tile)) * 16777619;
    };
    for (int y = low.y; y <= high.y; ++y)
        for (int x = low.x; x <= high.x; ++x)
            relax({x, y}, (map.at({x, y}) & walls_for(false)) != 0 ? 0 : max_clearance, -1);
    for (int y = high.y; y >= low.y; --y)
        for (int x = high.x; x >= low.x; --x) relax({x, y}, map.at({x, y}) >> clearance_shift, 1);
    return revision;
}

bool is_disc(Vec2 centre, float radius) {
    return is_position(centre) && in_range(radius, 0, max_disc_radius);
}

} // namespace

bool is_valid(const TcMap* map) {
    constexpr int max_first = 1 << 20;
    return map != nullptr && map->tiles != nullptr && in_range(map->width, 2, TC_MAX_MAP_SIDE) &&
           in_range(map->height, 2, TC_MAX_MAP_SIDE) && in_range(map->first_x, -max_first, max_first) &&
           in_range(map->first_y, -max_first, max_first) && in_range(map->tile_size, 0.25F, 16) &&
           in_range(map->slow_factor, 0, 1);
}

bool Map::fits(Vec2 centre, float radius, std::uint8_t walls) const {
    return room_at(centre) >= radius || deepest_contact(*this, centre, radius, walls).depth <= skin;
}

Vec2 Map::slide(Vec2 from, Vec2 step, float radius, std::uint8_t walls) const {
    const float at_most = std::abs(step.x) + std::abs(step.y);
    if (room_at(from) >= radius + at_most) return from + step;
    const float longest = std::min(0.8F * radius, 0.4F * tile_size);
    if (at_most < longest) return short_step(*this, from, step, radius, walls);
    const int steps = static_cast<int>(length(step) / longest) + 1;
    const Vec2 part{step.x / static_cast<float>(steps), step.y / static_cast<float>(steps)};
    for (int i = 0; i < steps; ++i) from = short_step(*this, from, part, radius, walls);
    return from;
}

} // namespace tc

using namespace tc;

TcMap tc_default_map(int32_t width, int32_t height, uint8_t* tiles) {
    return {.width = width, .height = height, .tile_size = 1, .slow_factor = 0.5F, .tiles = tiles};
}

TcResult tc_map_update(TcMap* map, int32_t low_x, int32_t low_y, int32_t high_x, int32_t high_y) {
    if (!is_valid(map) || low_x > high_x || low_y > high_y) return TC_INVALID_ARGUMENT;
    const auto widened = [](std::int64_t tile, int margin, int first, int count) {
        return static_cast<int>(std::clamp<std::int64_t>(tile + margin, first, first + count - 1));
    };
    map->revision = measure_clearance(Map{*map},
                                      {widened(low_x, -max_clearance, map->first_x, map->width),
                                       widened(low_y, -max_clearance, map->first_y, map->height)},
                                      {widened(high_x, max_clearance, map->first_x, map->width),
                                       widened(high_y, max_clearance, map->first_y, map->height)});
    return TC_OK;
}

bool tc_map_fits(const TcMap* map, TcVec2 centre, float radius, bool flies) {
    return is_valid(map) && is_disc(centre, radius) && Map{*map}.fits(centre, radius, walls_for(flies));
}

bool tc_map_is_clear(const TcMap* map, TcVec2 from, TcVec2 to, bool flies) {
    if (!is_valid(map) || !is_position(from) || !is_position(to)) return false;
    const Map tiles{*map};
    const Tile last = tiles.tile_at(to);
    const Tile stride{to.x < from.x ? -1 : 1, to.y < from.y ? -1 : 1};
    for (Tile tile = tiles.tile_at(from); (tiles.at(tile) & walls_for(flies)) == 0;) {
        if (tile == last) return true;
        // The side of the segment on which the tile's far corner lies says which of its edges is crossed first.
        const Vec2 corner = tiles.corner_of(tile + Tile{(stride.x + 1) / 2, (stride.y + 1) / 2});
        const bool crosses_x = dot(left_of(to - from), corner - from) * static_cast<float>(stride.x * stride.y) > 0;
        tile = tile + (tile.y == last.y || (tile.x != last.x && crosses_x) ? Tile{stride.x, 0} : Tile{0, stride.y});
    }
    return false;
}

TcResult tc_map_slide(const TcMap* map, TcVec2* centre, TcVec2 step, float radius, bool flies) {
    if (!is_valid(map) || centre == nullptr || !is_disc(*centre, radius) || radius < 0.01F || !is_position(step))
        return TC_INVALID_ARGUMENT;
    *centre = Map{*map}.slide(*centre, step, radius, walls_for(flies));
    return TC_OK;
}
