/// The loops that run in SIMD lanes, one body to a lane. Every instruction set gives the same bits.
#pragma once

#include "crowd.h"
#include "scene.h"

namespace tc {

/// What presses on each body of a chunk. Push is the sum of its overlaps, each directed away from the neighbour.
/// Blockage is its deepest overlap with something ahead that is not moving on.
template <class T> struct Pressure {
    PerRow<T> push_x;
    PerRow<T> push_y;
    PerRow<T> blockage;
};

/// Two small bodies that just touch push this much harder than other pairs, which keeps a dense crowd from bunching.
constexpr float small_pair_stiffness = 1.375F;

/// The sort key of a vacant row. A small body's is its cell, and a large one's is the cell count plus its line.
constexpr std::uint32_t no_key = 0xFFFFFFFF;

/// Outputs that are `PerRow` are indexed from the start of the range, which must be within one chunk.
struct Kernels {
    const char* name;

    /// Takes the positions from `moved`, and the rest from `rows`.
    ChunkSummary (*summarise)(const Rows& rows, const Rows& moved, RowRange range);
    void (*write_keys)(const Rows& rows, const Layout& layout, RowRange range, PerRow<std::uint32_t>& keys);
    /// Turns counts into the running total before each, starting from `total`. Returns the total after the last.
    std::uint32_t (*exclusive_sum)(std::uint32_t* counts, std::size_t size, std::uint32_t total);
    // These two take any range up to the length of a chunk, and write nothing outside it.
    void (*permute)(const Rows& from, const PerRow<std::uint32_t>& sources, RowRange range, Rows& to);
    void (*write_neighbour_columns)(const Rows& rows, const BodyTypes& types, RowRange range, Grid& grid);

    /// Selects the rows whose turn it is to steer.
    void (*select_due)(const TcCrowd& crowd, const Scene& scene, RowRange range, RowList& due);
    /// The pressure between small bodies. Those in a deep overlap get none, and are listed instead.
    void (*separate)(const TcCrowd& crowd, RowRange range, Pressure<std::int16_t>& pressure, RowList& deep);
    /// Writes each body's progress, and its next position to the spare rows. Lists those that might meet a wall.
    void (*integrate)(TcCrowd& crowd, const Scene& scene, RowRange range, const Pressure<std::int16_t>& fixed,
                      const Pressure<float>& exact, RowList& near_walls);
};

/// Null if the processor lacks the instruction set.
const Kernels* kernels_for(TcSimd simd);

/// Runs tasks on the caller's task system.
struct Executor {
    const TcExecution& execution;
    const Kernels& kernels;

    template <class Task> void for_each(std::uint32_t count, Task task) const {
        if (execution.parallel_for != nullptr && count > 1)
            return execution.parallel_for(
                execution.context, count, [](void* data, std::uint32_t index) { (*static_cast<Task*>(data))(index); },
                &task);
        for (std::uint32_t index = 0; index < count; ++index) task(index);
    }
};

} // namespace tc
