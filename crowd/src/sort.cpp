#include "sort.h"

namespace tc {
namespace {

constexpr std::uint32_t chunks_per_band = 12;
constexpr std::uint32_t max_bands = 256;
/// At least the lanes of any vector.
constexpr std::uint32_t padding_rows = 64;

/// The limit on sort keys: one per cell, plus one per line for large bodies.
constexpr std::size_t max_keys(std::size_t rows) {
    return cells_per_reach * (16384 + 9 * rows / 8);
}

bool make_room(TcCrowd& crowd, std::size_t rows, bool with_slack) {
    bool fits = true;
    const auto fit = [&](auto& buffer, std::size_t count) {
        fits = fits && (with_slack ? buffer.grow(count) : buffer.reserve(count));
    };
    each_column([&](auto& column) { fit(column, rows); }, crowd.spare);
    each_neighbour_column([&](auto& column) { fit(column, rows + 1); }, crowd.grid.neighbours);
    fit(crowd.grid.starts, max_keys(rows) + 1);
    fit(crowd.summaries, chunks_in(rows));
    if (crowd.grid.is_fresh) pad_cells(crowd);
    return fits;
}

void update_summaries(TcCrowd& crowd, const Kernels& kernels) {
    const Rows& rows = crowd.rows;
    while (crowd.summaries.size() < chunks_in(rows.size())) crowd.summaries.push_back({});
    for (std::uint32_t chunk = 0; chunk < crowd.summaries.size(); ++chunk)
        if (!crowd.summaries[chunk].is_current)
            crowd.summaries[chunk] = kernels.summarise(rows, rows, rows_of_chunk(chunk, rows.size()));
}

void fit_grid(TcCrowd& crowd) {
    Grid& grid = crowd.grid;
    grid.small_radius = grid.large_radius = 0;
    for (const TypeInfo& type : crowd.types.info) {
        float& widest = type.is_large ? grid.large_radius : grid.small_radius;
        if (type.bodies > 0) widest = std::max(widest, type.def.radius);
    }
    Vec2 low = crowd.summaries[0].low;
    Vec2 high = low;
    for (const ChunkSummary& chunk : crowd.summaries) {
        low = {std::min(low.x, chunk.low.x), std::min(low.y, chunk.low.y)};
        high = {std::max(high.x, chunk.high.x), std::max(high.y, chunk.high.y)};
    }
    // The slack covers rounding. A sparse crowd gets larger cells.
    for (float height = std::max(2 * grid.small_radius + crowd.settings.gap, 0.5F) + 0.002F;; height *= 1.2F) {
        Layout layout{low - Vec2{(border_columns + 0.5F) / cells_per_reach, 1.5F} * height, 1 / height};
        layout.columns = static_cast<int>((high.x - layout.origin.x) * layout.columns_per_metre()) + 1 + border_columns;
        layout.lines = static_cast<int>((high.y - layout.origin.y) * layout.lines_per_metre) + 2;
        grid.layout = layout;
        if (static_cast<std::uint64_t>(layout.columns + 1) * layout.lines <= max_keys(crowd.rows.size())) return;
    }
}

/// Sorts the rows whose keys are in a range: the small bodies of some lines, or all the large bodies.
struct BandSort {
    TcCrowd& crowd;
    const Kernels& kernels;
    std::uint32_t first_key;
    std::uint32_t last_key;
    const Layout& layout = crowd.grid.layout;
    /// By key. Each entry is a count, then where the key's next row goes, and so at last where the next key starts.
    std::uint32_t* cursors = crowd.grid.starts.data() + 1;

    std::uint32_t key_of_line(float y, int lines_on) const {
        return static_cast<std::uint32_t>((layout.line_at(y) + lines_on) * layout.columns);
    }

    /// The rows were sorted in the last step, so few chunks have any in this band. Calls `visit(range, keys)` for
    /// those, and returns how many rows of the others come before it.
    template <class Visit> std::uint32_t each_chunk(Visit visit) const {
        PerRow<std::uint32_t> keys;
        std::uint32_t earlier = 0;
        for (std::uint32_t chunk = 0; chunk < crowd.summaries.size(); ++chunk) {
            const ChunkSummary& summary = crowd.summaries[chunk];
            const bool has_large = last_key > layout.cells() && summary.large > 0;
            if (!has_large && key_of_line(summary.high.y, 1) <= first_key) {
                earlier += summary.small;
            } else if (has_large || (summary.small > 0 && key_of_line(summary.low.y, 0) < last_key)) {
                const RowRange range = rows_of_chunk(chunk, crowd.rows.size());
                kernels.write_keys(crowd.rows, layout, range, keys);
                visit(range, keys);
            }
        }
        return earlier;
    }

    /// Calls `visit(row, key)` for each of a chunk's rows, and `every_line(row)` once for each cache line of them.
    template <class Visit, class EveryLine>
    static void each_key(RowRange range, const PerRow<std::uint32_t>& keys, Visit visit, EveryLine every_line) {
        std::uint32_t row = range.begin;
        for (; row + rows_per_line <= range.end; row += rows_per_line) {
            every_line(row);
#pragma GCC unroll 16
            for (std::uint32_t i = 0; i < rows_per_line; ++i) visit(row + i, keys[row + i - range.begin]);
        }
        for (; row < range.end; ++row) visit(row, keys[row - range.begin]);
    }

    // A chunk of a column is one page, and the processor does not fetch ahead across pages. So each of these loops,
    // which has work of its own to hide the wait, fetches what a later one will need.

    /// Returns how many of the rows come before this band.
    std::uint32_t count_keys(RowRange range, const PerRow<std::uint32_t>& keys) const {
        std::uint32_t earlier = 0;
        each_key(
            range, keys,
            [&earlier, counts = cursors, first = first_key, width = last_key - first_key](std::uint32_t,
                                                                                          std::uint32_t key) {
                if (key - first < width) [[likely]]
                    ++counts[key];
                else
                    earlier += key < first ? 1 : 0;
            },
            [&rows = crowd.rows](std::uint32_t row) {
                rows.x.prefetch(row + chunk_rows);
                rows.y.prefetch(row + chunk_rows);
                rows.traits.prefetch(row + chunk_rows);
            });
        return earlier;
    }

    /// Until `permute`, the spare slot column holds the row that each sorted row comes from.
    void place(RowRange range, const PerRow<std::uint32_t>& keys) const {
        each_key(
            range, keys,
            [next = cursors, sources = crowd.spare.slot.data(), first = first_key,
             width = last_key - first_key](std::uint32_t row, std::uint32_t key) {
                if (key - first < width) [[likely]]
                    sources[next[key]++] = row;
            },
            [this](std::uint32_t row) {
                crowd.spare.slot.prefetch(row + 2 * chunk_rows);
                crowd.rows.slot.prefetch(row);
                crowd.rows.heading.prefetch(row);
                crowd.rows.pace.prefetch(row);
            });
    }

    void permute(RowRange range) const {
        PerRow<std::uint32_t> sources;
        std::copy(&crowd.spare.slot[range.begin], &crowd.spare.slot[range.end], sources.data());
        kernels.permute(crowd.rows, sources, range, crowd.spare);
        kernels.write_neighbour_columns(crowd.spare, crowd.types, range, crowd.grid);

        std::uint32_t* const row_of_slot = crowd.slots.row.data();
        const std::uint32_t* const slots = crowd.spare.slot.data();
#pragma GCC unroll 4
        for (std::uint32_t row = range.begin; row < range.end; ++row) row_of_slot[slots[row]] = row;
    }

    void run() const {
        if (first_key == last_key) return;
        std::fill(cursors + first_key, cursors + last_key, 0);
        std::uint32_t first_row = 0;
        const std::uint32_t in_earlier_chunks =
            each_chunk([&](RowRange range, const auto& keys) { first_row += count_keys(range, keys); });
        first_row += in_earlier_chunks;
        const std::uint32_t last_row = kernels.exclusive_sum(cursors + first_key, last_key - first_key, first_row);
        each_chunk([&](RowRange range, const auto& keys) { place(range, keys); });
        for (std::uint32_t row = first_row; row < last_row; row += chunk_rows)
            permute({row, std::min(row + chunk_rows, last_row)});
    }
};

} // namespace

/// Vectors also read rows before the first small body and after the last. Those get a cell that is nobody's neighbour.
void pad_cells(TcCrowd& crowd) {
    Grid& grid = crowd.grid;
    const std::uint32_t count = grid.small_rows();
    if (count == 0) return;
    const auto line_start = [&](std::uint32_t row) {
        return grid.layout.line_at(crowd.rows.y[row]) * grid.layout.columns;
    };
    std::fill_n(grid.neighbours.cell.data() - padding_rows, padding_rows, static_cast<std::int16_t>(line_start(0)));
    std::fill_n(&grid.neighbours.cell[count], padding_rows,
                static_cast<std::int16_t>(line_start(count - 1) + grid.layout.columns - 1));
}

bool reserve_sort(TcCrowd& crowd, std::size_t rows) {
    return make_room(crowd, rows, false);
}

bool sort_rows(TcCrowd& crowd, const Executor& executor) {
    Grid& grid = crowd.grid;
    if (!make_room(crowd, crowd.rows.size(), true)) return false;
    if (crowd.rows.size() > 0) {
        update_summaries(crowd, executor.kernels);
        fit_grid(crowd);
        fit_to_neighbours(crowd.types, crowd.settings.gap);
        const Layout& layout = grid.layout;
        const auto chunks = static_cast<std::uint32_t>(crowd.summaries.size());
        const std::uint32_t bands = std::clamp(chunks / chunks_per_band, 1U, max_bands);
        std::array<std::uint32_t, max_bands + 1> first_keys{};
        for (std::uint32_t band = 1; band < bands; ++band) {
            const int line = layout.line_at(crowd.summaries[band * chunks / bands].low.y);
            first_keys[band] = std::max(first_keys[band - 1], static_cast<std::uint32_t>(line * layout.columns));
        }
        first_keys[bands] = layout.cells() + layout.lines;
        grid.starts.resize(first_keys[bands] + 1);
        grid.starts[0] = 0;
        executor.for_each(bands, [&](std::uint32_t band) {
            BandSort{crowd, executor.kernels, first_keys[band], first_keys[band + 1]}.run();
        });
    }
    each_column(
        [&](auto& sorted, auto& old) {
            sorted.resize(crowd.view.body_count);
            sorted.swap(old);
        },
        crowd.spare, crowd.rows);
    each_neighbour_column([&](auto& column) { column.resize(crowd.rows.size()); }, grid.neighbours);
    crowd.summaries.resize(0);
    crowd.has_moved = false;
    grid.sorted_rows = crowd.rows.size();
    grid.drift = 0;
    grid.is_fresh = true;
    pad_cells(crowd);
    return true;
}

} // namespace tc

TcResult tc_crowd_sort(TcCrowd* crowd, const TcExecution* execution) {
    if (crowd == nullptr) return TC_INVALID_ARGUMENT;
    const TcExecution chosen = execution != nullptr ? *execution : TcExecution{};
    const tc::Kernels* kernels = tc::kernels_for(chosen.simd);
    if (kernels == nullptr) return TC_UNSUPPORTED;
    const bool is_sorted = tc::sort_rows(*crowd, {chosen, *kernels});
    crowd->update_view();
    return is_sorted ? TC_OK : TC_OUT_OF_MEMORY;
}
