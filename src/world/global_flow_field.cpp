#include "world/global_flow_field.h"

#include "world/downhill_step.h"

namespace totality {
namespace {

constexpr std::uint16_t unvisited = 0xFFFF;
constexpr std::size_t ticks_per_rebuild = 60;

} // namespace

void reserve(GlobalFlowField& flow, const Terrain& terrain) {
    flow.steps.reserve(terrain.heights.size());
    flow.next_steps.reserve(terrain.heights.size());
    flow.frontier.reserve(32 * static_cast<std::size_t>(terrain.half_size));
}

void advance_global_flow(GlobalFlowField& flow, const Terrain& terrain, std::span<const Vec2> goals) {
    const auto visit = [&](Tile tile) {
        if (!terrain.open(tile) || flow.next_steps[terrain.index(tile)] != unvisited) return;
        flow.next_steps[terrain.index(tile)] = static_cast<std::uint16_t>(flow.depth);
        flow.frontier.push_back(tile);
    };
    if (flow.frontier.empty()) {
        flow.steps.assign(flow.next_steps);
        flow.next_steps.assign(terrain.heights.size(), unvisited);
        flow.depth = 0;
        for (const Vec2 goal : goals) visit(tile_at(goal));
    }
    for (std::size_t done = 0; !flow.frontier.empty() && done <= flow.next_steps.size() / ticks_per_rebuild;) {
        const std::size_t ring = flow.frontier.size();
        flow.depth = std::min(flow.depth, unvisited - 2) + 1;
        for (std::size_t i = 0; i < ring; ++i)
            for (const Tile step : std::span{neighbours}.first<4>()) visit(flow.frontier[i] + step);
        flow.frontier.erase(flow.frontier.begin(), flow.frontier.begin() + static_cast<std::ptrdiff_t>(ring));
        done += ring;
    }
}

Vec2 next_point(const GlobalFlowField& flow, const Terrain& terrain, Vec2 from, Vec2 target) {
    if (flow.steps.empty()) return target;
    const Tile tile = tile_at(from);
    const auto steps_at = [&](Tile step) {
        return terrain.contains(tile + step) ? flow.steps[terrain.index(tile + step)] : unvisited;
    };
    const std::uint16_t here = steps_at({});

    // On open ground both neighbours toward the target are closer, so any direction between them is safe.
    if (here == unvisited ||
        std::max(steps_at({target.x < from.x ? -1 : 1, 0}), steps_at({0, target.y < from.y ? -1 : 1})) < here)
        return target;
    return (tile + downhill_step(steps_at, unvisited)).centre();
}

} // namespace totality
