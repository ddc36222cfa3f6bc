#include "world/path.h"

#include "world/collide.h"

namespace totality {
namespace {

constexpr int window_reach = 48;
constexpr int window_width = 2 * window_reach + 1;
constexpr int window_middle = window_reach * window_width + window_reach;
constexpr int most_expansions = 1500;
constexpr int side_cost = 10;
constexpr int corner_cost = 14;
constexpr float arrived_within = 0.4F;

/// Returns a node's tile, relative to the centre of the window.
Tile tile_of(int node) {
    return {node % window_width - window_reach, node / window_width - window_reach};
}

} // namespace

PathFinder::PathFinder() : costs_(static_cast<std::size_t>(window_width) * window_width), parents_(costs_.size()) {
    open_.reserve(most_expansions * neighbours.size() + 1);
    trail_.reserve(most_expansions + 1);
}

/// Returns the node nearest to the goal.
int PathFinder::search(const Terrain& terrain, Vec2 origin, Vec2 goal, float radius, Gait gait) {
    const auto left_from = [&](int node) {
        return static_cast<int>(distance(origin + tile_of(node).offset(), goal) * side_cost);
    };
    std::ranges::fill(costs_, 0xFFFF);
    costs_[window_middle] = 0;
    open_.assign(1, {left_from(window_middle), window_middle});

    int nearest = window_middle;
    for (int expansions = 0; expansions < most_expansions && !open_.empty() && left_from(nearest) > side_cost;
         ++expansions) {
        std::pop_heap(open_.begin(), open_.end());
        const int node = open_.back().node;
        open_.pop_back();
        if (left_from(node) < left_from(nearest)) nearest = node;
        const Tile at = tile_of(node);
        if (std::abs(at.x) == window_reach || std::abs(at.y) == window_reach) continue;

        const auto roomy = [&](Tile step) { return fits(terrain, origin + (at + step).offset(), radius, gait); };
        for (const Tile step : neighbours) {
            const bool diagonal = step.x != 0 && step.y != 0;
            const int next = node + step.y * window_width + step.x;
            const int cost = costs_[node] + (diagonal ? corner_cost : side_cost);
            if (cost >= costs_[next] || !roomy(step) || (diagonal && (!roomy({step.x, 0}) || !roomy({0, step.y}))))
                continue;
            costs_[next] = static_cast<std::uint16_t>(cost);
            parents_[next] = node;
            open_.push_back({cost + left_from(next), next});
            std::push_heap(open_.begin(), open_.end());
        }
    }
    return nearest;
}

Path PathFinder::find(const Terrain& terrain, Vec2 from, Vec2 goal, float radius, Gait gait) {
    if (walkable(terrain, from, goal, radius, gait)) return {};

    // A body an even number of tiles wide fits its narrowest gap along the tiles' edges, not their middles.
    const bool along_edges = static_cast<int>(std::ceil(2 * radius)) % 2 == 0;
    const Vec2 shift = along_edges ? Vec2{0.5F, 0.5F} : Vec2{};
    const Vec2 origin = tile_at(from + shift).centre() - shift;

    trail_.clear();
    for (int node = search(terrain, origin, goal, radius, gait); node != window_middle; node = parents_[node])
        trail_.push_back(origin + tile_of(node).offset());

    Path path;
    while (!trail_.empty() && path.count < std::ssize(path.corners)) {
        while (trail_.size() > 1 && walkable(terrain, from, trail_[trail_.size() - 2], radius, gait)) trail_.pop_back();
        from = path.corners[path.count++] = trail_.back();
        trail_.pop_back();
    }
    return path;
}

Vec2 follow(Path& path, Vec2 position, Vec2 goal) {
    if (path.next < path.count && distance(position, path.corners[path.next]) < arrived_within) ++path.next;
    return path.next < path.count ? path.corners[path.next] : goal;
}

} // namespace totality
