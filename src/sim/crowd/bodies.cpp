#include "sim/crowd/bodies.h"

#include <limits>

namespace totality {
namespace {

constexpr std::array sorted_columns{&Bodies::x,    &Bodies::y,         &Bodies::radius,
                                    &Bodies::mass, &Bodies::heading_x, &Bodies::heading_y,
                                    &Bodies::pace, &Bodies::top_speed, &Bodies::progress};
constexpr std::array step_columns{&Bodies::step_x, &Bodies::step_y};
static_assert(sizeof(Bodies) == (1 + sorted_columns.size() + step_columns.size()) * sizeof(std::vector<float>),
              "every column is listed");

template <class T> void reorder(std::vector<T>& column, std::vector<T>& spare, std::span<const std::uint32_t> order) {
    spare.resize(order.size());
    const T* from = column.data();
    T* to = spare.data();
    for (std::size_t row = 0; row < order.size(); ++row) to[row] = from[order[row]];
    column.swap(spare);
}

} // namespace

void reserve(Bodies& bodies, std::size_t capacity) {
    bodies.slot.reserve(capacity);
    for (const auto column : sorted_columns) (bodies.*column).reserve(capacity);
    for (const auto column : step_columns) (bodies.*column).reserve(capacity);
}

std::size_t add_body(Bodies& bodies, std::uint32_t slot, Vec2 position, float radius, float mass) {
    const std::size_t row = bodies.size();
    bodies.slot.push_back(slot);
    for (const auto column : sorted_columns) (bodies.*column).push_back(0);
    for (const auto column : step_columns) (bodies.*column).push_back(0);
    bodies.place(row, position);
    bodies.radius[row] = radius;
    bodies.mass[row] = mass;
    bodies.drive(row, {1, 0}, 0, 0);
    return row;
}

Grid::Grid(std::size_t capacity) : most_cells_(16384 + 4 * capacity), starts_(12) {
    starts_.reserve(most_cells_ + 4);
    keys_.reserve(capacity);
    cell_of_.reserve(capacity);
    order_.reserve(capacity);
    spare_slots_.reserve(capacity);
    spare_.reserve(capacity);
}

void Grid::fit(const Bodies& bodies, float gap) {
    Vec2 low = bodies.size() > 0 ? bodies.position(0) : Vec2{};
    Vec2 high = low;
    float widest = 0;
    for (std::size_t row = 0; row < bodies.size(); ++row) {
        low = {std::min(low.x, bodies.x[row]), std::min(low.y, bodies.y[row])};
        high = {std::max(high.x, bodies.x[row]), std::max(high.y, bodies.y[row])};
        widest = std::max(widest, bodies.radius[row] <= largest_small_radius ? bodies.radius[row] : 0);
    }
    small_radius_ = widest;

    // The slack covers the crowd step's approximate root and its bias. A thin, scattered crowd gets larger cells.
    for (float cell = std::max(2 * widest + gap, 0.5F) * 1.005F + 0.005F;; cell *= 1.5F) {
        cells_per_metre_ = 1 / cell;
        origin_ = low - Vec2{cell, cell};
        columns_ = static_cast<int>((high.x - low.x) * cells_per_metre_) + 3;
        lines_ = static_cast<int>((high.y - low.y) * cells_per_metre_) + 3;
        if (static_cast<std::size_t>(columns_) * lines_ <= most_cells_) return;
    }
}

void Grid::sort(Bodies& bodies, std::span<std::uint32_t> rows, float gap) {
    fit(bodies, gap);
    const int large_key = columns_ * lines_;
    const int vacant_key = large_key + 1;

    // Counts go two places up, so that after the rows are dealt each entry has moved on to its own cell's start.
    starts_.assign(vacant_key + 3, 0);
    keys_.resize(bodies.size());
    for (std::size_t row = 0; row < bodies.size(); ++row) {
        const auto [x, y] = coordinates(bodies.position(row));
        const int key = bodies.slot[row] == Bodies::vacant          ? vacant_key
                        : bodies.radius[row] > largest_small_radius ? large_key
                                                                    : y * columns_ + x;
        keys_[row] = key;
        ++starts_[key + 2];
    }
    std::int32_t before = 0;
    for (std::int32_t& start : starts_) start = before += start;

    order_.resize(bodies.size());
    cell_of_.resize(bodies.size());
    for (std::size_t row = 0; row < bodies.size(); ++row) {
        const std::int32_t to = starts_[keys_[row] + 1]++;
        order_[to] = static_cast<std::uint32_t>(row);
        cell_of_[to] = keys_[row];
    }
    small_count_ = starts_[large_key];
    count_ = starts_[vacant_key];

    const std::span kept{order_.data(), count_};
    reorder(bodies.slot, spare_slots_, kept);
    for (const auto column : sorted_columns) reorder(bodies.*column, spare_, kept);
    for (const auto column : step_columns) (bodies.*column).resize(count_);
    for (std::size_t row = 0; row < count_; ++row) rows[bodies.slot[row]] = static_cast<std::uint32_t>(row);
}

} // namespace totality
