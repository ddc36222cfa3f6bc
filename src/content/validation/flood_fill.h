/// Finds the tiles of a map that can be walked to from a start.
#pragma once

#include <array>
#include <vector>

namespace totality {

/// Returns a flag for each tile, row by row: whether it is 4-connected to the start through tiles for which
/// `is_open(x, y)` is true. Coordinates count from 0. A start that is blocked or off the map reaches nothing.
template <class IsOpen> std::vector<bool> flood_fill(int width, int depth, int start_x, int start_y, IsOpen is_open) {
    std::vector<bool> reached(static_cast<std::size_t>(width) * depth);
    std::vector<std::array<int, 2>> frontier;
    const auto visit = [&](int x, int y) {
        if (x < 0 || x >= width || y < 0 || y >= depth || reached[y * width + x] || !is_open(x, y)) return;
        reached[y * width + x] = true;
        frontier.push_back({x, y});
    };
    visit(start_x, start_y);
    while (!frontier.empty()) {
        const auto [x, y] = frontier.back();
        frontier.pop_back();
        visit(x + 1, y);
        visit(x - 1, y);
        visit(x, y + 1);
        visit(x, y - 1);
    }
    return reached;
}

} // namespace totality
