#include "sim/crowd/spatial_grid.h"

namespace totality {
namespace {

/// The limit on sort keys: one per cell, plus one per line for large bodies.
std::size_t max_grid_keys(std::size_t bodies) {
    return 24576 + 2 * bodies;
}

std::size_t chunks_in(std::size_t rows) {
    return (rows + rows_per_chunk - 1) / rows_per_chunk;
}

} // namespace

SpatialGrid::SpatialGrid(std::size_t capacity) : starts_(layout_.cells() + layout_.lines + 1) {
    chunk_bounds_.reserve(chunks_in(capacity));
    ranges_.reserve(chunks_in(capacity));
    starts_.reserve(max_grid_keys(capacity) + 1);
    keys_.reserve(capacity);
    cell_of_.reserve(capacity);
    order_.reserve(capacity);
    spare_.reserve(capacity);
}

std::array<int, 2> SpatialGrid::columns_under(const Capsule& shape, int line) const {
    constexpr float slack = 0.02F;
    const float margin = shape.radius + small_radius_ + slack;
    const float middle = layout_.origin.y + (static_cast<float>(line) + 0.5F) * cell();
    const float half = cell() / 2 + slack;
    const Vec2 along = shape.to - shape.from;

    // The part of the segment that is near enough to the line, widened by as much of the margin as is left there.
    std::array<float, 2> fractions{0, 1};
    if (std::abs(along.y) > slack)
        fractions = {saturate((middle - half - margin - shape.from.y) / along.y),
                     saturate((middle + half + margin - shape.from.y) / along.y)};
    const float short_of = std::max(std::abs(middle - shape.from.y - along.y / 2) - std::abs(along.y) / 2 - half, 0.0F);
    const float reach = std::sqrt(std::max(square(margin) - square(short_of), 0.0F));
    const auto [left, right] =
        std::minmax({shape.from.x + along.x * fractions[0], shape.from.x + along.x * fractions[1]});
    return {layout_.column_at(left - reach), layout_.column_at(right + reach)};
}

void SpatialGrid::fit(const Bodies& bodies, float gap, const Workers& workers) {
    chunk_bounds_.resize(chunks_in(bodies.size()));
    workers.for_chunks(bodies.size(), rows_per_chunk, [&](std::size_t begin, std::size_t end) {
        chunk_bounds_[begin / rows_per_chunk] = bounds_of_chunk({bodies, begin, end, workers.simd()});
    });
    BodyBounds total = chunk_bounds_.empty() ? BodyBounds{} : chunk_bounds_.front();
    for (const auto& [low, high, widest_small, widest] : chunk_bounds_)
        total = {{std::min(total.low.x, low.x), std::min(total.low.y, low.y)},
                 {std::max(total.high.x, high.x), std::max(total.high.y, high.y)},
                 std::max(total.widest_small, widest_small),
                 std::max(total.widest, widest)};
    small_radius_ = total.widest_small;
    large_radius_ = total.widest;

    // The slack covers the crowd step's approximate square root and its bias. A sparse crowd gets larger cells.
    for (float cell = std::max(2 * small_radius_ + gap, 0.5F) * 1.005F + 0.005F;; cell *= 1.2F) {
        const Vec2 cells = (total.high - total.low) / cell;
        layout_ = {total.low - Vec2{cell, cell}, 1 / cell, static_cast<int>(cells.x) + 3,
                   static_cast<int>(cells.y) + 3};
        if (static_cast<std::size_t>(layout_.columns + 1) * layout_.lines <= max_grid_keys(bodies.size())) return;
    }
}

void SpatialGrid::counting_sort(std::uint32_t first, std::uint32_t last) {
    const std::uint32_t* keys = keys_.data();
    std::int32_t* starts = starts_.data();
    const auto rows_of = [&](std::size_t chunk) {
        const bool has_any = ranges_[chunk].max_key >= first && ranges_[chunk].min_key < last;
        return std::pair{chunk * rows_per_chunk,
                         has_any ? std::min((chunk + 1) * rows_per_chunk, keys_.size()) : chunk * rows_per_chunk};
    };

    std::fill(starts + first, starts + last, 0);
    std::int32_t before = 0;
    for (std::size_t chunk = 0; chunk < ranges_.size(); ++chunk) {
        if (ranges_[chunk].max_key < first) before += static_cast<std::int32_t>(ranges_[chunk].count);
        for (auto [row, end] = rows_of(chunk); row < end; ++row) {
            if (keys[row] - first < last - first)
                ++starts[keys[row]];
            else if (keys[row] < first)
                ++before;
        }
    }
#pragma GCC unroll 4
    for (std::uint32_t key = first; key < last; ++key) starts[key] = before += starts[key];

    // Each entry is now its cell's end. Filling from the back decrements it to the cell's start.
    std::uint32_t* order = order_.data();
    std::int32_t* cell_of = cell_of_.data();
    for (std::size_t chunk = ranges_.size(); chunk-- > 0;) {
        for (auto [begin, row] = rows_of(chunk); row-- > begin;) {
            const std::uint32_t key = keys[row];
            if (key - first >= last - first) continue;
            const std::int32_t to = --starts[key];
            order[to] = static_cast<std::uint32_t>(row);
            cell_of[to] = static_cast<std::int32_t>(key);
        }
    }
}

/// Permutes three columns at a time, using the two delta columns as extra buffers. `keys_` is the buffer for the slots.
void SpatialGrid::permute(Bodies& bodies, std::span<std::uint32_t> rows, const Workers& workers) {
    constexpr std::array column_groups{std::array{&Bodies::x, &Bodies::y, &Bodies::radius},
                                       std::array{&Bodies::mass, &Bodies::heading_x, &Bodies::heading_y},
                                       std::array{&Bodies::desired_speed, &Bodies::top_speed, &Bodies::forward_ratio}};
    const std::size_t count = order_.size();
    const std::array spares{&spare_, &bodies.delta_x, &bodies.delta_y};
    const std::uint32_t* order = order_.data();
    for (const auto& group : column_groups) {
        for (std::vector<float>* spare : spares) spare->resize(count);
        workers.for_chunks(count, rows_per_chunk, [&](std::size_t begin, std::size_t end) {
            const std::array from{(bodies.*group[0]).data(), (bodies.*group[1]).data(), (bodies.*group[2]).data()};
            const std::array to{spares[0]->data(), spares[1]->data(), spares[2]->data()};
#pragma GCC unroll 4
            for (std::size_t row = begin; row < end; ++row) {
                const std::uint32_t source = order[row];
                to[0][row] = from[0][source];
                to[1][row] = from[1][source];
                to[2][row] = from[2][source];
            }
            if (&group != &column_groups.front()) return;
            for (std::size_t row = begin; row < end; ++row)
                rows[keys_[row] = bodies.slot[order[row]]] = static_cast<std::uint32_t>(row);
        });
        for (std::size_t i = 0; i < spares.size(); ++i) (bodies.*group[i]).swap(*spares[i]);
    }
    bodies.slot.swap(keys_);
    bodies.slot.resize(count);
    for (std::vector<float>* spare : spares) spare->resize(count);
}

void SpatialGrid::sort(Bodies& bodies, std::span<std::uint32_t> rows, float gap, const Workers& workers) {
    fit(bodies, gap, workers);
    keys_.resize(bodies.size());
    ranges_.resize(chunk_bounds_.size());
    workers.for_chunks(bodies.size(), rows_per_chunk, [&](std::size_t begin, std::size_t end) {
        ranges_[begin / rows_per_chunk] = write_keys({bodies, begin, end, workers.simd()}, layout_, keys_.data());
    });

    std::size_t count = 0;
    for (const KeyRange& range : ranges_) count += range.count;
    const auto keys = static_cast<std::uint32_t>(layout_.cells() + layout_.lines);
    starts_.resize(keys + 1);
    starts_.back() = static_cast<std::int32_t>(count);
    order_.resize(count);
    cell_of_.resize(count);

    // Each thread sorts a range of keys. The rows were sorted last tick, so few chunks span more than one range.
    const std::size_t partitions = std::clamp<std::size_t>(ranges_.size() / 2, 1, workers.threads());
    const auto first_of = [&](std::size_t partition) {
        std::uint32_t first = partition == partitions ? keys : 0;
        for (std::size_t earlier = 1; earlier <= partition && partition < partitions; ++earlier)
            for (std::size_t row = earlier * keys_.size() / partitions; row < keys_.size(); ++row) {
                if (keys_[row] == Bodies::vacant) continue;
                first = std::max(first, keys_[row]);
                break;
            }
        return first;
    };
    workers.for_chunks(partitions, 1, [&](std::size_t partition, std::size_t next) {
        counting_sort(first_of(partition), first_of(next));
    });
    permute(bodies, rows, workers);
}

} // namespace totality
