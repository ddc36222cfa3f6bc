/// The uniform grid that finds neighbours. It is a cache: sorting rebuilds it from the rows, and it is never saved.
#pragma once

#include "rows.h"

namespace tc {

/// A line of the grid is at least as high as the reach between two small bodies. This many cells are as wide.
constexpr int cells_per_reach = 2;
/// Empty columns at each end of a line.
constexpr int border_columns = cells_per_reach + 1;

/// Distances between neighbours are in 1/8192 m, in 16 bits, so they must stay below 4 m. On a grid with higher lines,
/// which only a widely scattered crowd gets, separation is computed in floats.
constexpr float fixed_unit = 8192;
constexpr float max_fixed_line_height = 1.95F;

/// Cells are numbered line by line. The first and last lines are empty.
struct Layout {
    Vec2 origin{};
    float lines_per_metre = 1;
    int columns = 2 * border_columns + 1;
    int lines = 3;

    float line_height() const { return 1 / lines_per_metre; }
    float columns_per_metre() const { return lines_per_metre * cells_per_reach; }
    std::uint32_t cells() const { return static_cast<std::uint32_t>(columns * lines); }
    int column_at(float x) const {
        return static_cast<int>(std::clamp((x - origin.x) * columns_per_metre(), float{border_columns},
                                           static_cast<float>(columns - 1 - border_columns)));
    }
    int line_at(float y) const {
        return static_cast<int>(std::clamp((y - origin.y) * lines_per_metre, 1.0F, static_cast<float>(lines - 2)));
    }
};

/// What sorting needs to know of a chunk without reading it. The step writes these while the rows are in the cache.
struct ChunkSummary {
    Vec2 low{}; ///< the bounds of all its rows, vacant ones too
    Vec2 high{};
    std::uint32_t small = 0;
    std::uint32_t large = 0;
    float furthest_move = 0; ///< along either axis, in the last step
    bool is_current = false;
};

/// What a body reads of its neighbours, in 16 bits. Sorting writes them, and they do not change during a step.
struct NeighbourColumns {
    Memory& memory;
    Buffer<std::int16_t> x{memory}; ///< in `fixed_unit`; it wraps every 8 m, so differences are exact
    Buffer<std::int16_t> y{memory};
    Buffer<std::int16_t> cell{memory}; ///< the low bits; they tell a true neighbour from one that has wrapped
    Buffer<std::int16_t> radius{memory};
    Buffer<std::int16_t> mass{memory};
    Buffer<std::int16_t> standing{memory}; ///< one minus its progress
    Buffer<std::int16_t> heading{memory};  ///< the high bytes of x and y, from before the step steers it
};

template <class Visit, class... Sets> void each_neighbour_column(Visit visit, Sets&... columns) {
    visit(columns.x...);
    visit(columns.y...);
    visit(columns.cell...);
    visit(columns.radius...);
    visit(columns.mass...);
    visit(columns.standing...);
    visit(columns.heading...);
}

/// Small bodies are sorted by cell, so adjacent cells of a line are one range of rows. Large bodies follow, by line.
struct Grid {
    Memory& memory;
    Layout layout;
    Buffer<std::uint32_t> starts{memory}; ///< the first row of each cell, and then of each line of large bodies
    NeighbourColumns neighbours{memory};
    std::uint32_t sorted_rows = 0; ///< any later rows are not in the grid
    float small_radius = 0;        ///< the largest of each class
    float large_radius = 0;
    float drift = 0;       ///< no body is further than this from where it was sorted, along either axis
    bool is_fresh = false; ///< no body has been added, moved or resized since sorting

    std::uint32_t small_rows() const { return sorted_rows > 0 ? starts[layout.cells()] : 0; }

    void invalidate() {
        sorted_rows = 0;
        is_fresh = false;
    }

    // Each calls `visit(RowRange)`, in ascending order, with ranges that hold every such body that touches the shape.

    template <class Visit> void small_ranges(const Capsule& shape, Visit visit) const {
        const float margin = shape.radius + small_radius + drift;
        const int top = layout.line_at(std::max(shape.from.y, shape.to.y) + margin);
        std::array<int, 2> span{layout.column_at(std::min(shape.from.x, shape.to.x) - margin),
                                layout.column_at(std::max(shape.from.x, shape.to.x) + margin)};
        const bool is_wide = span[1] - span[0] > 8 * cells_per_reach;
        for (int line = layout.line_at(std::min(shape.from.y, shape.to.y) - margin); line <= top; ++line) {
            if (is_wide) span = columns_under(shape, line);
            const std::uint32_t* first = &starts[static_cast<std::size_t>(line) * layout.columns];
            visit(RowRange{first[span[0]], first[span[1] + 1]});
        }
    }

    RowRange large_range(float low_y, float high_y) const {
        const std::uint32_t* first = &starts[layout.cells()];
        return {first[layout.line_at(low_y - large_radius - drift)],
                first[layout.line_at(high_y + large_radius + drift) + 1]};
    }

    template <class Visit> void ranges(const Capsule& shape, Visit visit) const {
        if (sorted_rows == 0) return;
        small_ranges(shape, visit);
        visit(large_range(std::min(shape.from.y, shape.to.y) - shape.radius,
                          std::max(shape.from.y, shape.to.y) + shape.radius));
    }

    /// The first and last columns of one line that can hold a small body touching the shape.
    std::array<int, 2> columns_under(const Capsule& shape, int line) const;
};

} // namespace tc
