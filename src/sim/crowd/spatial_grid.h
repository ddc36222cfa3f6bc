/// A uniform spatial grid for finding neighbouring bodies.
#pragma once

#include "sim/crowd/simd_passes.h"

namespace totality {

/// Small bodies are sorted by cell, so adjacent cells in one line of the grid are a contiguous range of rows. Large
/// bodies follow, sorted by line. The grid is rebuilt from the bodies alone, and is valid until they move.
class SpatialGrid {
public:
    explicit SpatialGrid(std::size_t capacity);

    /// Drops vacant rows, and sorts the rest, stably. Writes each slot's new row into `rows`.
    /// Two small bodies within `gap` of touching end in the same cell or in neighbouring ones.
    void sort(Bodies& bodies, std::span<std::uint32_t> rows, float gap, const Workers& workers);

    std::size_t small_count() const { return starts_[layout_.cells()]; }
    int columns() const { return layout_.columns; }
    float cell() const { return 1 / layout_.cells_per_metre; }
    const std::int32_t* cell_of() const { return cell_of_.data(); } ///< by row
    const std::int32_t* starts() const { return starts_.data(); }   ///< each cell's first row

    /// Calls `visit(row)` once for every body that may touch the shape, and for some that do not.
    template <class Visit> void for_each_near(const Capsule& shape, Visit visit) const {
        for_each_small(shape, visit);
        for_each_large(std::min(shape.from.y, shape.to.y) - shape.radius,
                       std::max(shape.from.y, shape.to.y) + shape.radius, visit);
    }

    template <class Visit> void for_each_small(const Capsule& shape, Visit visit) const {
        const float margin = shape.radius + small_radius_;
        const auto [low, high] = std::minmax(shape.from.y, shape.to.y);
        const int top = layout_.line_at(high + margin);
        std::array<int, 2> run{layout_.column_at(std::min(shape.from.x, shape.to.x) - margin),
                               layout_.column_at(std::max(shape.from.x, shape.to.x) + margin)};
        const bool is_wide = run[1] - run[0] > 8;
        for (int line = layout_.line_at(low - margin); line <= top; ++line) {
            if (is_wide) run = columns_under(shape, line);
            const std::int32_t* first = &starts_[static_cast<std::size_t>(line) * layout_.columns];
            for (int row = first[run[0]], end = first[run[1] + 1]; row < end; ++row)
                visit(static_cast<std::size_t>(row));
        }
    }

    /// Visits the large bodies that may overlap the y range from `low` to `high`.
    template <class Visit> void for_each_large(float low, float high, Visit visit) const {
        const std::int32_t* first = &starts_[layout_.cells()];
        for (int row = first[layout_.line_at(low - large_radius_)],
                 end = first[layout_.line_at(high + large_radius_) + 1];
             row < end; ++row)
            visit(static_cast<std::size_t>(row));
    }

private:
    /// The first and last columns on one line that can hold a small body touching the shape.
    std::array<int, 2> columns_under(const Capsule& shape, int line) const;
    void fit(const Bodies& bodies, float gap, const Workers& workers);
    /// Sorts the rows whose keys are from `first` up to but not including `last`.
    void counting_sort(std::uint32_t first, std::uint32_t last);
    void permute(Bodies& bodies, std::span<std::uint32_t> rows, const Workers& workers);

    GridLayout layout_;
    float small_radius_ = 0;
    float large_radius_ = 0;
    std::vector<BodyBounds> chunk_bounds_; ///< by chunk
    std::vector<KeyRange> ranges_;         ///< by chunk
    std::vector<std::int32_t> starts_;     ///< by key
    std::vector<std::uint32_t> keys_;
    std::vector<std::int32_t> cell_of_;
    std::vector<std::uint32_t> order_;
    std::vector<float> spare_;
};

} // namespace totality
