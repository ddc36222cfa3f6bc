/// The crowd's hot columns, and the grid that finds neighbours among them.
#pragma once

#include "core/shapes.h"
#include "schema/field.h"

#include <cstdint>
#include <span>
#include <vector>

namespace totality {

/// Bodies wider than this are few, and are kept apart so that the grid's cells stay small.
constexpr float largest_small_radius = 0.56F;

/// One row a body. Sorting reorders the rows every tick; `slot` says whose each one is.
struct Bodies {
    static constexpr std::uint32_t vacant = 0xFFFFFFFF; ///< the slot of a row that the next sort drops

    std::vector<std::uint32_t> slot;
    std::vector<float> x, y;
    std::vector<float> radius;
    std::vector<float> mass;
    std::vector<float> heading_x, heading_y; ///< of length 1
    std::vector<float> pace;                 ///< the speed that it wants along its heading
    std::vector<float> top_speed;            ///< at least its pace, and more than 0
    std::vector<float> progress;             ///< its recent forward speed, as a share of its top speed
    std::vector<float> step_x, step_y;       ///< written afresh by every crowd step, so sorting leaves them

    std::size_t size() const { return slot.size(); }
    Vec2 position(std::size_t row) const { return {x[row], y[row]}; }
    Vec2 heading(std::size_t row) const { return {heading_x[row], heading_y[row]}; }
    Vec2 step(std::size_t row) const { return {step_x[row], step_y[row]}; }

    void place(std::size_t row, Vec2 at) {
        x[row] = at.x;
        y[row] = at.y;
    }

    void set_step(std::size_t row, Vec2 moved) {
        step_x[row] = moved.x;
        step_y[row] = moved.y;
    }

    void drive(std::size_t row, Vec2 way, float wanted, float top) {
        constexpr float crawl = 0.01F;
        heading_x[row] = way.x;
        heading_y[row] = way.y;
        pace[row] = wanted;
        top_speed[row] = std::max({top, wanted, crawl});
    }

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::slot>("slot"),           field<&S::x>("x"),           field<&S::y>("y"),
            field<&S::radius>("radius"),       field<&S::mass>("mass"),     field<&S::heading_x>("heading_x"),
            field<&S::heading_y>("heading_y"), field<&S::pace>("pace"),     field<&S::top_speed>("top_speed"),
            field<&S::progress>("progress"),   field<&S::step_x>("step_x"), field<&S::step_y>("step_y")};
    }
};

void reserve(Bodies& bodies, std::size_t capacity);

/// Adds a row at rest, and returns it. The grid does not know of it until the next sort.
std::size_t add_body(Bodies& bodies, std::uint32_t slot, Vec2 position, float radius, float mass);

/// Small bodies lie in order of cell, so a run of cells in one row of the grid is one run of bodies. Large bodies
/// follow them. It is rebuilt from the bodies alone, and holds until they move.
class Grid {
public:
    explicit Grid(std::size_t capacity);

    /// Drops vacant rows, and sorts the rest, stably. Writes each slot's new row into `rows`.
    /// Two small bodies within `gap` of touching end in the same cell or in neighbouring ones.
    void sort(Bodies& bodies, std::span<std::uint32_t> rows, float gap);

    std::size_t small_count() const { return small_count_; }
    int columns() const { return columns_; }
    const std::int32_t* cell_of() const { return cell_of_.data(); } ///< by row
    const std::int32_t* starts() const { return starts_.data(); }   ///< each cell's first row

    /// Calls `visit(row)` once for every body that may touch the box, and for some that do not.
    template <class Visit> void for_each_near(Vec2 low, Vec2 high, Visit visit) const {
        const Vec2 margin{small_radius_, small_radius_};
        const auto [left, bottom] = coordinates(low - margin);
        const auto [right, top] = coordinates(high + margin);
        for (int y = bottom; y <= top; ++y)
            for (int row = starts_[y * columns_ + left]; row < starts_[y * columns_ + right + 1]; ++row)
                visit(static_cast<std::size_t>(row));
        for (std::size_t row = small_count_; row < count_; ++row) visit(row);
    }

    template <class Visit> void for_each_near(const Capsule& shape, Visit visit) const {
        const Vec2 margin{shape.radius, shape.radius};
        for_each_near(Vec2{std::min(shape.from.x, shape.to.x), std::min(shape.from.y, shape.to.y)} - margin,
                      Vec2{std::max(shape.from.x, shape.to.x), std::max(shape.from.y, shape.to.y)} + margin, visit);
    }

private:
    /// The grid has a rim of empty cells, so that every occupied cell has eight neighbours.
    std::array<int, 2> coordinates(Vec2 point) const {
        const Vec2 cell = (point - origin_) * cells_per_metre_;
        return {static_cast<int>(std::clamp(cell.x, 1.0F, static_cast<float>(columns_ - 2))),
                static_cast<int>(std::clamp(cell.y, 1.0F, static_cast<float>(lines_ - 2)))};
    }

    void fit(const Bodies& bodies, float gap);

    std::size_t most_cells_;
    Vec2 origin_;
    float cells_per_metre_ = 1;
    float small_radius_ = 0;
    int columns_ = 3;
    int lines_ = 3;
    std::size_t small_count_ = 0;
    std::size_t count_ = 0;
    std::vector<std::int32_t> starts_;
    std::vector<std::int32_t> keys_;
    std::vector<std::int32_t> cell_of_;
    std::vector<std::uint32_t> order_;
    std::vector<std::uint32_t> spare_slots_;
    std::vector<float> spare_;
};

} // namespace totality
