#include "world/far_flow.h"

namespace totality {
namespace {

constexpr std::uint16_t uncounted = 0xFFFF;
constexpr std::size_t ticks_a_count = 60;

} // namespace

void reserve(FarFlow& flow, const Terrain& terrain) {
    flow.steps.reserve(terrain.heights.size());
    flow.counting.reserve(terrain.heights.size());
    flow.front.reserve(32 * static_cast<std::size_t>(terrain.half));
}

void count_on(FarFlow& flow, const Terrain& terrain, std::span<const Vec2> goals) {
    const auto reach = [&](Tile tile) {
        if (!terrain.open(tile) || flow.counting[terrain.index(tile)] != uncounted) return;
        flow.counting[terrain.index(tile)] = static_cast<std::uint16_t>(flow.depth);
        flow.front.push_back(tile);
    };
    if (flow.front.empty()) {
        flow.steps.swap(flow.counting);
        flow.counting.assign(terrain.heights.size(), uncounted);
        flow.depth = 0;
        for (const Vec2 goal : goals) reach(tile_at(goal));
    }
    for (std::size_t done = 0; !flow.front.empty() && done <= flow.counting.size() / ticks_a_count;) {
        const std::size_t ring = flow.front.size();
        flow.depth = std::min(flow.depth, uncounted - 2) + 1;
        for (std::size_t i = 0; i < ring; ++i)
            for (const Tile step : std::span{neighbours}.first<4>()) reach(flow.front[i] + step);
        flow.front.erase(flow.front.begin(), flow.front.begin() + static_cast<std::ptrdiff_t>(ring));
        done += ring;
    }
}

Vec2 next_point(const FarFlow& flow, const Terrain& terrain, Vec2 from, Vec2 target) {
    if (flow.steps.empty()) return target;
    const Tile tile = tile_at(from);
    const auto steps_at = [&](Tile step) {
        return terrain.contains(tile + step) ? flow.steps[terrain.index(tile + step)] : uncounted;
    };
    std::uint16_t fewest = steps_at({});

    // On open ground both neighbours toward the target are closer, so any direction between them is safe.
    if (fewest == uncounted ||
        std::max(steps_at({target.x < from.x ? -1 : 1, 0}), steps_at({0, target.y < from.y ? -1 : 1})) < fewest)
        return target;
    Tile best;
    for (const Tile step : neighbours) {
        if (steps_at(step) >= fewest || steps_at({step.x, 0}) == uncounted || steps_at({0, step.y}) == uncounted)
            continue;
        best = step;
        fewest = steps_at(step);
    }
    return (tile + best).centre();
}

} // namespace totality
