#include "world/flow_field.h"

#include "world/collision.h"
#include "world/downhill_step.h"

namespace totality {
namespace {

constexpr std::uint16_t blocked = FlowField::unreached - 1;
constexpr float min_clear_visibility = 0.9F;

int width_of(const FlowField& field) {
    return 2 * field.radius + 1;
}

bool is_for_wide_bodies(const FlowField& field) {
    return field.nav_class == NavClass::wide_ground || field.nav_class == NavClass::wide_air;
}

Locomotion locomotion_of(const FlowField& field) {
    return field.nav_class == NavClass::air || field.nav_class == NavClass::wide_air ? Locomotion::hovers
                                                                                     : Locomotion::walks;
}

Tile corner_at(Vec2 point) {
    return tile_at(point + Vec2{0.5F, 0.5F});
}

/// Returns the nearest tile corner at which a wide body fits, if there is one close by.
Tile standing_corner(const Terrain& terrain, Vec2 point, Locomotion locomotion) {
    const Tile nearest = corner_at(point);
    Tile best = nearest;
    float min_distance = 3;
    for (int y = -2; y <= 2; ++y) {
        for (int x = -2; x <= 2; ++x) {
            const Tile corner = nearest + Tile{x, y};
            if (distance(corner.offset(), point) >= min_distance || !fits(terrain, corner.offset(), 1, locomotion))
                continue;
            best = corner;
            min_distance = distance(corner.offset(), point);
        }
    }
    return best;
}

/// The window's border is marked as blocked, so traversing the field needs no bounds checks.
void mark_blocked(FlowField& field, const Terrain& terrain) {
    const int width = width_of(field);
    field.steps.assign(static_cast<std::size_t>(width) * width, blocked);
    const std::span steps = field.steps.edit();
    const int left = std::max(1 - field.radius, -terrain.half_size - field.goal.x);
    const int right = std::min(field.radius, terrain.half_size - field.goal.x);
    for (int y = 1 - field.radius; y < field.radius; ++y) {
        const Tile first = field.goal + Tile{left, y};
        if (!terrain.contains(first)) continue;
        const std::uint8_t* clearance = &terrain.clearances[terrain.index(first)];
        std::uint16_t* row = &steps[(y + field.radius) * width + field.radius + left];
        for (int x = 0; x < right - left; ++x) row[x] = clearance[x] > 0 ? FlowField::unreached : blocked;
        if (locomotion_of(field) != Locomotion::hovers) continue;
        const float* height = &terrain.heights[terrain.index(first)];
        for (int x = 0; x < right - left; ++x) row[x] = height[x] <= hover_height ? FlowField::unreached : blocked;
    }
}

/// Blocks each corner that touches a blocked tile: its own, or one to the west or the south.
void block_corners(FlowField& field) {
    const std::span steps = field.steps.edit();
    for (const int back : {1, width_of(field)})
        for (auto at = std::ssize(steps) - 1; at >= back; --at) steps[at] = std::min(steps[at], steps[at - back]);
}

void compute_steps(FlowField& field, std::vector<std::uint32_t>& frontier) {
    const int width = width_of(field);
    const std::span steps = field.steps.edit();
    frontier.resize(steps.size());
    frontier[0] = field.radius * width + field.radius;
    steps[frontier[0]] = 0;
    std::size_t end = 1;
    for (std::size_t next = 0; next < end; ++next) {
        const std::uint32_t at = frontier[next];
        const auto further = static_cast<std::uint16_t>(std::min(steps[at] + 1, blocked - 1));
        for (const std::uint32_t beside : {at + 1, at - 1, at + width, at - width}) {
            if (steps[beside] != FlowField::unreached) continue;
            steps[beside] = further;
            frontier[end++] = beside;
        }
    }
}

/// Propagates visibility from the goal ring by ring. Each tile interpolates the two tiles between it and the goal.
void propagate_visibility(FlowField& field) {
    const int width = width_of(field);
    const int middle = field.radius * width + field.radius;
    field.visibility.assign(field.steps.size(), 0);
    const std::span visibility = field.visibility.edit();
    visibility[middle] = 1;
    const std::array<std::array<int, 2>, 4> sides{{{1, width}, {-1, width}, {width, 1}, {-width, 1}}};
    for (int ring = 1; ring < field.radius; ++ring) {
        const float slope_step = 1 / static_cast<float>(ring);
        for (const auto [out, across] : sides) {
            for (int along = -ring; along <= ring; ++along) {
                const int at = middle + ring * out + along * across;
                const int inward = along < 0 ? across : -across;
                // A straight line cannot cut a corner, so the adjacent tile on the way must be open too.
                if (field.steps[at] >= blocked || field.steps[at - out] >= blocked ||
                    (along != 0 && field.steps[at + inward] >= blocked))
                    continue;
                visibility[at] = mix(visibility[at - out], visibility[at - out + inward],
                                     static_cast<float>(std::abs(along)) * slope_step);
            }
        }
    }
}

int flow_index(const FlowField& field, Tile tile) {
    return (tile.y - field.goal.y + field.radius) * width_of(field) + tile.x - field.goal.x + field.radius;
}

/// Returns none if there is a straight line to the goal, or if the field has no data here.
std::optional<Tile> next_tile(const FlowField& field, Tile tile) {
    const int width = width_of(field);
    const int at = flow_index(field, tile);
    if (field.visibility[at] >= min_clear_visibility || field.steps[at] >= blocked) return std::nullopt;
    return tile + downhill_step([&](Tile step) { return field.steps[at + step.y * width + step.x]; }, blocked);
}

/// A body touching an obstacle may be nearest to a blocked corner. It then heads for another corner of its tile.
std::optional<Tile> next_corner(const FlowField& field, Vec2 from) {
    const auto steps_from = [&](Tile corner) { return field.steps[flow_index(field, corner)]; };
    const Tile nearest = corner_at(from);
    if (!field.covers(nearest)) return std::nullopt;
    if (steps_from(nearest) != blocked) return next_tile(field, nearest);

    const Tile tile = tile_at(from);
    const Tile best = std::ranges::min({tile, tile + Tile{1, 0}, tile + Tile{0, 1}, tile + Tile{1, 1}}, {}, steps_from);
    return steps_from(best) > 0 && steps_from(best) < blocked ? std::optional{best} : std::nullopt;
}

} // namespace

void build_flow_field(FlowField& field, const Terrain& terrain, Vec2 goal, std::vector<std::uint32_t>& frontier) {
    field.goal = is_for_wide_bodies(field) ? standing_corner(terrain, goal, locomotion_of(field)) : tile_at(goal);
    field.terrain_revision = terrain.revision;
    mark_blocked(field, terrain);
    if (is_for_wide_bodies(field)) block_corners(field);
    compute_steps(field, frontier);
    propagate_visibility(field);
}

Vec2 next_point(const FlowField& field, Vec2 from, Vec2 target) {
    if (!field.covers(tile_at(from))) return target;
    if (is_for_wide_bodies(field)) {
        const std::optional<Tile> corner = next_corner(field, from);
        return corner ? corner->offset() : target;
    }
    const std::optional<Tile> tile = next_tile(field, tile_at(from));
    return tile ? tile->centre() : target;
}

} // namespace totality
