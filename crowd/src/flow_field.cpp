#include "flow_field.h"

#include <optional>

namespace tc {
namespace {

constexpr float min_clear_visibility = 0.9F;

/// A search of the whole map takes this many steps, unless that would exceed the most cells that one step may visit.
constexpr std::size_t steps_per_search = 60;
constexpr std::size_t max_cells_per_step = 8192;

constexpr std::uint8_t depth_of(std::uint8_t cell) {
    return cell & blocked_cell;
}
constexpr bool is_reached(std::uint8_t depth) {
    return depth != unreached_cell && depth != blocked_cell;
}
constexpr std::uint8_t one_further(std::uint8_t depth) {
    return depth >= max_depth ? 1 : static_cast<std::uint8_t>(depth + 1);
}
constexpr std::uint8_t one_nearer(std::uint8_t depth) {
    return depth == 1 ? max_depth : static_cast<std::uint8_t>(depth - 1);
}

/// For a wide body, this is the nearest corner at which it fits, if there is one close by.
Tile goal_cell(const Map& map, NavClass nav, Vec2 point) {
    if (!is_wide(nav)) return map.tile_at(point);
    const Tile nearest = map.nearest_corner(point);
    Tile best = nearest;
    float min_distance = 3 * map.tile_size;
    for (int y = -2; y <= 2; ++y) {
        for (int x = -2; x <= 2; ++x) {
            const Vec2 corner = map.corner_of(nearest + Tile{x, y});
            if (length(corner - point) >= min_distance || !map.fits(corner, map.tile_size, walls_for(nav))) continue;
            best = nearest + Tile{x, y};
            min_distance = length(corner - point);
        }
    }
    return best;
}

/// Leaves each cell either blocked or unreached.
void mark_walls(Buffer<std::uint8_t>& cells, const FieldArea& area, const Map& map, NavClass nav) {
    cells.resize(area.cells());
    std::ranges::fill(cells, blocked_cell);
    const int back = is_wide(nav) ? 1 : 0;
    const int left = std::max(area.first.x + 1, map.first_x + back);
    const int count = std::min(area.first.x + area.width - 1, map.first_x + map.width) - left;
    const int top = std::min(area.first.y + area.height - 1, map.first_y + map.height);
    const std::uint8_t walls = walls_for(nav);
    for (int y = std::max(area.first.y + 1, map.first_y + back); y < top && count > 0; ++y) {
        const std::uint8_t* own = &map.tiles[map.index({left, y})];
        const std::uint8_t* below = own - back * map.width;
        std::uint8_t* line = &cells[area.index({left, y})];
        for (int x = 0; x < count; ++x)
            line[x] = ((own[x] | own[x - back] | below[x] | below[x - back]) & walls) != 0 ? blocked_cell : 0;
    }
}

/// Visits up to `budget` cells from the front of the queue, and returns how many it visited.
std::size_t search(std::uint8_t* cells, std::uint32_t width, Buffer<std::uint32_t>& queue, std::size_t budget) {
    std::uint32_t* entries = queue.data();
    std::size_t end = queue.size();
    std::size_t next = 0;
    for (; next < std::min(end, budget); ++next) {
        const std::uint32_t at = entries[next];
        const std::uint8_t further = one_further(cells[at]);
        for (const std::uint32_t beside : {at + 1, at - 1, at + width, at - width}) {
            if (cells[beside] != unreached_cell) continue;
            cells[beside] = further;
            entries[end++] = beside;
        }
    }
    queue.resize(end);
    return next;
}

/// Propagates visibility from the goal ring by ring. Each cell interpolates the two cells between it and the goal.
void mark_in_sight(LocalField& field, int radius, float* visibility) {
    const int width = field.area.width;
    const int middle = radius * width + radius;
    std::uint8_t* cells = field.cells.data();
    const auto is_open = [&](int at) { return is_reached(depth_of(cells[at])); };
    std::fill_n(visibility, field.area.cells(), 0.0F);
    visibility[middle] = 1;
    cells[middle] |= in_sight_bit;
    const std::array<std::array<int, 2>, 4> sides{{{1, width}, {-1, width}, {width, 1}, {-width, 1}}};
    for (int ring = 1; ring < radius; ++ring) {
        const float slope_step = 1 / static_cast<float>(ring);
        for (const auto [out, across] : sides) {
            for (int along = -ring; along <= ring; ++along) {
                const int at = middle + ring * out + along * across;
                const int inward = along < 0 ? across : -across;
                // A straight line cannot cut a corner, so the adjacent cell on the way must be open too.
                if (!is_open(at) || !is_open(at - out) || (along != 0 && !is_open(at + inward))) continue;
                const float ahead = visibility[at - out];
                const float seen = ahead + (visibility[at - out + inward] - ahead) *
                                               (static_cast<float>(std::abs(along)) * slope_step);
                visibility[at] = seen > 1e-6F ? seen : 0; // denormals are slow
                if (seen >= min_clear_visibility) cells[at] |= in_sight_bit;
            }
        }
    }
}

/// The neighbour that is nearest the goal, if any is nearer than this cell. A diagonal never cuts a blocked corner.
std::optional<Tile> downhill_step(const std::uint8_t* cell, int width) {
    const auto depth_at = [&](int x, int y) { return depth_of(cell[y * width + x]); };
    const std::uint8_t nearer = one_nearer(depth_at(0, 0));
    for (const Tile step : {Tile{1, 1}, Tile{-1, 1}, Tile{-1, -1}, Tile{1, -1}})
        if (depth_at(step.x, 0) == nearer && depth_at(0, step.y) == nearer &&
            depth_at(step.x, step.y) == one_nearer(nearer))
            return step;
    for (const Tile step : {Tile{1, 0}, Tile{0, 1}, Tile{-1, 0}, Tile{0, -1}})
        if (depth_at(step.x, step.y) == nearer) return step;
    return std::nullopt;
}

/// A wide body that touches a wall may be nearest to a blocked corner. It then heads for another corner of its tile.
std::optional<Tile> best_open_corner(const std::uint8_t* cells, const FieldArea& area, Tile tile) {
    std::optional<Tile> best;
    std::uint8_t best_depth = 0;
    for (const Tile corner : {tile, tile + Tile{1, 0}, tile + Tile{0, 1}, tile + Tile{1, 1}}) {
        const std::uint8_t depth = depth_of(cells[area.index(corner)]);
        if (!is_reached(depth) || (best && !in_range((best_depth - depth + max_depth) % max_depth, 1, max_depth / 2)))
            continue;
        best = corner;
        best_depth = depth;
    }
    return best;
}

FieldArea area_around(const Map& map) {
    return {{map.first_x - 1, map.first_y - 1}, map.width + 2, map.height + 2};
}

std::size_t cells_per_step(const FieldArea& area) {
    return std::min(area.cells() / steps_per_search + 1, max_cells_per_step);
}

} // namespace

void build(LocalField& field, const Map& map, NavClass nav, Vec2 goal, int radius, FlowScratch& scratch) {
    const Tile middle = goal_cell(map, nav, goal);
    field.area = {middle + Tile{-radius, -radius}, 2 * radius + 1, 2 * radius + 1};
    field.goal = goal;
    field.map_revision = map.revision;
    mark_walls(field.cells, field.area, map, nav);
    scratch.queue.resize(0);
    scratch.queue.push_back(static_cast<std::uint32_t>(field.area.index(middle)));
    field.cells[scratch.queue[0]] = 1;
    search(field.cells.data(), field.area.width, scratch.queue, field.area.cells());
    mark_in_sight(field, radius, scratch.visibility.data());
}

bool reserve(WholeMapField& field, const Map& map) {
    const FieldArea area = area_around(map);
    const std::size_t usual_frontier = 8 * static_cast<std::size_t>(area.width + area.height);
    return field.cells.reserve(area.cells()) && field.next.reserve(area.cells()) &&
           field.queue.reserve((field.queue.size() / usual_frontier + 1) * usual_frontier + TC_MAX_TARGETS +
                               4 * cells_per_step(area));
}

void advance(WholeMapField& field, const Map& map, NavClass nav, std::span<const Vec2> goals) {
    if (field.area != area_around(map)) field.clear();
    field.area = area_around(map);
    if (field.queue.empty()) {
        field.cells.swap(field.next);
        mark_walls(field.next, field.area, map, nav);
        for (const Vec2 goal : goals) {
            const Tile cell = goal_cell(map, nav, goal);
            if (!field.area.covers(cell)) continue;
            field.next[field.area.index(cell)] = 1;
            field.queue.push_back(static_cast<std::uint32_t>(field.area.index(cell)));
        }
    }
    const std::size_t visited = search(field.next.data(), field.area.width, field.queue, cells_per_step(field.area));
    std::shift_left(field.queue.begin(), field.queue.end(), static_cast<std::ptrdiff_t>(visited));
    field.queue.resize(field.queue.size() - visited);
}

bool is_well_formed(const WholeMapField& field) {
    const auto& [first, width, height] = field.area;
    constexpr int max_first = 1 << 21;
    if (field.next.empty()) return field.area == FieldArea{} && field.cells.empty() && field.queue.empty();
    if (!in_range(width, 4, TC_MAX_MAP_SIDE + 2) || !in_range(height, 4, TC_MAX_MAP_SIDE + 2) ||
        !in_range(first.x, -max_first, max_first) || !in_range(first.y, -max_first, max_first) ||
        field.next.size() != field.area.cells() || (!field.cells.empty() && field.cells.size() != field.area.cells()))
        return false;
    const auto is_inside = [&](std::size_t at) {
        return at < field.next.size() &&
               field.area.covers(field.area.first + Tile{static_cast<int>(at) % field.area.width,
                                                         static_cast<int>(at) / field.area.width});
    };
    for (std::size_t at = 0; at < field.next.size(); ++at)
        if (field.next[at] == unreached_cell && !is_inside(at)) return false;
    return std::ranges::all_of(field.queue, is_inside);
}

Vec2 next_waypoint(const LocalField& local, const WholeMapField& whole, const Map& map, NavClass nav, Vec2 from,
                   Vec2 target) {
    const Tile tile = is_wide(nav) ? map.nearest_corner(from) : map.tile_at(from);
    const bool is_local = !local.cells.empty() && local.area.covers(tile);
    if (!is_local && (whole.cells.empty() || !whole.area.covers(tile))) return target;
    const FieldArea& area = is_local ? local.area : whole.area;
    const std::uint8_t* cells = is_local ? local.cells.data() : whole.cells.data();
    const std::uint8_t* cell = cells + area.index(tile);

    if (*cell == blocked_cell && is_wide(nav)) {
        const std::optional<Tile> corner = best_open_corner(cells, area, map.tile_at(from));
        return corner ? map.corner_of(*corner) : target;
    }
    if (*cell == unreached_cell || *cell >= blocked_cell) return target;
    // On open ground both neighbours toward the target are nearer, so any direction between them is safe.
    if (!is_local && cell[target.x < from.x ? -1 : 1] == one_nearer(*cell) &&
        cell[target.y < from.y ? -area.width : area.width] == one_nearer(*cell))
        return target;
    const std::optional<Tile> step = downhill_step(cell, area.width);
    if (!step) return target;
    return is_wide(nav) ? map.corner_of(tile + *step) : map.centre_of(tile + *step);
}

} // namespace tc
