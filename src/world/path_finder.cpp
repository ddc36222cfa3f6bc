#include "world/path_finder.h"

#include "world/collision.h"

namespace totality {
namespace {

constexpr int window_radius = 48;
constexpr int window_width = 2 * window_radius + 1;
constexpr int window_middle = window_radius * window_width + window_radius;
constexpr int max_expansions = 1500;
constexpr int straight_cost = 10;
constexpr int diagonal_cost = 14;
constexpr float corner_arrival_distance = 0.4F;

/// Returns a node's tile, relative to the centre of the window.
Tile tile_of(int node) {
    return {node % window_width - window_radius, node / window_width - window_radius};
}

} // namespace

PathFinder::PathFinder() : costs_(static_cast<std::size_t>(window_width) * window_width), parents_(costs_.size()) {
    open_.reserve(max_expansions * neighbours.size() + 1);
    backtrack_.reserve(max_expansions + 1);
}

/// Returns the node nearest to the goal.
int PathFinder::search(const Terrain& terrain, Vec2 origin, Vec2 goal, float radius, Locomotion locomotion) {
    const auto heuristic = [&](int node) {
        return static_cast<int>(distance(origin + tile_of(node).offset(), goal) * straight_cost);
    };
    std::ranges::fill(costs_, 0xFFFF);
    costs_[window_middle] = 0;
    open_.assign(1, {heuristic(window_middle), window_middle});

    int nearest = window_middle;
    for (int expansions = 0; expansions < max_expansions && !open_.empty() && heuristic(nearest) > straight_cost;
         ++expansions) {
        std::pop_heap(open_.begin(), open_.end());
        const int node = open_.back().node;
        open_.pop_back();
        if (heuristic(node) < heuristic(nearest)) nearest = node;
        const Tile at = tile_of(node);
        if (std::abs(at.x) == window_radius || std::abs(at.y) == window_radius) continue;

        const auto fits_at = [&](Tile step) {
            return fits(terrain, origin + (at + step).offset(), radius, locomotion);
        };
        for (const Tile step : neighbours) {
            const bool diagonal = step.x != 0 && step.y != 0;
            const int next = node + step.y * window_width + step.x;
            const int cost = costs_[node] + (diagonal ? diagonal_cost : straight_cost);
            if (cost >= costs_[next] || !fits_at(step) ||
                (diagonal && (!fits_at({step.x, 0}) || !fits_at({0, step.y}))))
                continue;
            costs_[next] = static_cast<std::uint16_t>(cost);
            parents_[next] = node;
            open_.push_back({cost + heuristic(next), next});
            std::push_heap(open_.begin(), open_.end());
        }
    }
    return nearest;
}

Path PathFinder::find(const Terrain& terrain, Vec2 from, Vec2 goal, float radius, Locomotion locomotion) {
    if (walkable(terrain, from, goal, radius, locomotion)) return {};

    // A body an even number of tiles wide fits its narrowest gap along the tiles' edges, not their middles.
    const bool along_edges = static_cast<int>(std::ceil(2 * radius)) % 2 == 0;
    const Vec2 shift = along_edges ? Vec2{0.5F, 0.5F} : Vec2{};
    const Vec2 origin = tile_at(from + shift).centre() - shift;

    backtrack_.clear();
    for (int node = search(terrain, origin, goal, radius, locomotion); node != window_middle; node = parents_[node])
        backtrack_.push_back(origin + tile_of(node).offset());

    Path path;
    while (!backtrack_.empty() && path.count < std::ssize(path.corners)) {
        while (backtrack_.size() > 1 && walkable(terrain, from, backtrack_[backtrack_.size() - 2], radius, locomotion))
            backtrack_.pop_back();
        from = path.corners[path.count++] = backtrack_.back();
        backtrack_.pop_back();
    }
    return path;
}

Vec2 follow_path(Path& path, Vec2 position, Vec2 goal) {
    if (path.next < path.count && distance(position, path.corners[path.next]) < corner_arrival_distance) ++path.next;
    return path.next < path.count ? path.corners[path.next] : goal;
}

} // namespace totality
