// One step. After sorting, each chunk is steered, separated and moved while it is in the cache. A task writes only its
// own rows, and new positions go to the spare columns, so tasks can read any neighbour.
#include "exact_pressure.h"
#include "navigation.h"
#include "sort.h"
#include "steering.h"

#include <numeric>

namespace tc {
namespace {

/// A crowd of one task stays on the calling thread, because waking another would cost more than it saves.
constexpr std::uint32_t chunks_per_task = 4;

Vec2 position_after(const TcCrowd& crowd, const Scene& scene, std::uint32_t row, Vec2 step) {
    const TcBodyType& type = crowd.type_at(row).def;
    const Vec2 from = crowd.rows.position(row);
    return clamp_position(scene.map ? scene.map->slide(from, step, type.radius, walls_for(type)) : from + step);
}

/// What a wall takes from a body's move is also taken from its progress, so that those behind it stop pushing.
void stop_at_walls(TcCrowd& crowd, const Scene& scene, std::uint32_t row) {
    const Vec2 planned = crowd.spare.position(row);
    const Vec2 allowed = position_after(crowd, scene, row, planned - crowd.rows.position(row));
    crowd.spare.set_position(row, allowed);
    const float lost =
        dot(planned - allowed, crowd.rows.direction(row)) / (crowd.top_speed(row) * crowd.settings.time_step);
    std::int16_t& progress = crowd.rows.pace[row].progress;
    progress = static_cast<std::int16_t>(
        std::max(progress - static_cast<int>(saturate(lost) * crowd.settings.smoothing * progress_unit), 0));
}

void separate_small_bodies(const TcCrowd& crowd, const Kernels& kernels, RowRange range,
                           Pressure<std::int16_t>& pressure, RowList& deep) {
    const RowRange small{range.begin, std::clamp(crowd.grid.small_rows(), range.begin, range.end)};
    std::uint32_t done = 0;
    if (crowd.grid.layout.line_height() <= max_fixed_line_height) {
        kernels.separate(crowd, small, pressure, deep);
        done = small.end - small.begin;
    } else {
        deep.count = small.end - small.begin;
        std::iota(deep.rows.data(), deep.rows.data() + deep.count, small.begin);
    }
    for (PerRow<std::int16_t>* column : {&pressure.push_x, &pressure.push_y, &pressure.blockage})
        std::fill(column->data() + done, column->data() + (range.end - range.begin) + 16, 0);
}

void move_chunk(TcCrowd& crowd, const Scene& scene, const Kernels& kernels, RowRange range) {
    RowList selected;
    kernels.select_due(crowd, scene, range, selected);
    steer_to_targets(crowd, scene, selected);

    Pressure<std::int16_t> fixed;
    Pressure<float> exact;
    separate_small_bodies(crowd, kernels, range, fixed, selected);
    write_exact_pressure(crowd, scene, range, selected, exact);

    kernels.integrate(crowd, scene, range, fixed, exact, selected);
    for (const std::uint32_t row : selected) stop_at_walls(crowd, scene, row);
}

void move_all(TcCrowd& crowd, const Scene& scene, const Executor& executor, bool frozen) {
    const Rows& rows = crowd.rows;
    const std::uint32_t chunks = chunks_in(rows.size());
    crowd.summaries.resize(chunks);
    crowd.spare.x.resize(rows.size());
    crowd.spare.y.resize(rows.size());
    const std::uint32_t tasks = (chunks + chunks_per_task - 1) / chunks_per_task;
    executor.for_each(tasks, [&](std::uint32_t index) {
        // The last rows go first: they are the slow, large bodies, and those that sorting left in the cache.
        const std::uint32_t task = tasks - 1 - index;
        for (std::uint32_t chunk = task * chunks_per_task; chunk < std::min((task + 1) * chunks_per_task, chunks);
             ++chunk) {
            const RowRange range = rows_of_chunk(chunk, rows.size());
            if (frozen)
                for (std::uint32_t row = range.begin; row < range.end; ++row)
                    crowd.spare.set_position(row, rows.position(row));
            else
                move_chunk(crowd, scene, executor.kernels, range);
            crowd.summaries[chunk] = executor.kernels.summarise(rows, crowd.spare, range);
        }
    });
    for (const ChunkSummary& chunk : crowd.summaries)
        crowd.grid.drift = std::max(crowd.grid.drift, chunk.furthest_move);
}

/// Each replaces the move that its body would have made. Only the latest of a body's is kept.
void apply_knockbacks(TcCrowd& crowd, const Scene& scene) {
    Buffer<std::uint32_t>& latest = crowd.spare.slot; // by row; it is free until the next sort
    for (std::uint32_t i = 0; i < crowd.knockbacks.size(); ++i)
        if (const TcBodyId body = crowd.knockbacks[i].body; crowd.has(body)) latest[crowd.slots.row[body.slot]] = i;
    std::size_t kept = 0;
    for (std::uint32_t i = 0; i < crowd.knockbacks.size(); ++i) {
        Knockback& knockback = crowd.knockbacks[i];
        if (!crowd.has(knockback.body) || latest[crowd.slots.row[knockback.body.slot]] != i) continue;
        const std::uint32_t row = crowd.slots.row[knockback.body.slot];
        const Vec2 to = position_after(crowd, scene, row, knockback.per_step);
        crowd.spare.set_position(row, to);
        crowd.grid.drift = std::max(crowd.grid.drift, length(to - crowd.rows.position(row)));
        crowd.row_changed(row);
        if (--knockback.steps_left > 0) crowd.knockbacks[kept++] = knockback;
    }
    crowd.knockbacks.resize(kept);
}

} // namespace
} // namespace tc

using namespace tc;

TcResult tc_crowd_step(TcCrowd* crowd, const TcStep* step) {
    if (crowd == nullptr || !is_valid(step)) return TC_INVALID_ARGUMENT;
    const Kernels* kernels = kernels_for(step->execution.simd);
    if (kernels == nullptr) return TC_UNSUPPORTED;
    const Executor executor{step->execution, *kernels};
    const Scene scene{*step};
    const bool is_ready = reserve_flow_fields(*crowd, scene) &&
                          ((step->reuse_sort && crowd->grid.is_fresh) || sort_rows(*crowd, executor));
    if (is_ready) {
        if (!step->frozen) update_flow_fields(*crowd, scene);
        move_all(*crowd, scene, executor, step->frozen);
        apply_knockbacks(*crowd, scene);
        crowd->rows.x.swap(crowd->spare.x);
        crowd->rows.y.swap(crowd->spare.y);
        crowd->has_moved = crowd->rows.size() > 0;
        crowd->grid.is_fresh = false;
        ++crowd->step_count;
    }
    crowd->update_view();
    return is_ready ? TC_OK : TC_OUT_OF_MEMORY;
}
