#include "sim/crowd/crowd_step.h"
#include "world/collision.h"

namespace totality {
namespace {

/// Accumulates the pressure that the kernel leaves out, for one chunk of rows: that involving large bodies or players.
struct ExternalPressure {
    const KernelJob& job;
    std::size_t begin;
    std::size_t end;
    Bodies& bodies = job.bodies;

    /// Adds the push from a disc, if it overlaps. `yielding`, from 0 to 1, is how fast that disc is moving out of the
    /// way.
    void push(std::size_t row, Vec2 offset, float reach, float weight, float yielding) const {
        const float depth = (reach + bodies.radius[row] - length(offset)) * std::min(weight, max_mass_ratio);
        if (depth <= 0) return;
        const Vec2 away = normalize_or(offset, Vec2{1, 0}) * depth;
        bodies.set_delta(row, bodies.delta(row) + away);
        job.forward_ratio[row] = std::max(job.forward_ratio[row], -dot(away, bodies.heading(row)) * (1 - yielding));
    }

    void from_body(std::size_t row, std::size_t other) const {
        Vec2 offset = bodies.position(row) - bodies.position(other);
        const float reach = bodies.radius[other] + job.rules.gap;
        if (length_squared(offset) >= square(reach + bodies.radius[row]) || row == other) return;
        offset.x += row < other ? 0.001F : -0.001F;
        push(row, offset, reach, bodies.mass[other] / bodies.mass[row], bodies.forward_ratio[other]);
    }

    Capsule reach_of(std::size_t row) const { return disc(bodies.position(row), bodies.radius[row] + job.rules.gap); }

    void from_large() const {
        const SpatialGrid& grid = job.grid;
        const std::size_t small_end = std::min(end, grid.small_count());
        const float margin = grid.cell() + max_small_radius + job.rules.gap;
        if (begin < small_end)
            grid.for_each_large(bodies.y[begin] - margin, bodies.y[small_end - 1] + margin, [&](std::size_t large) {
                grid.for_each_small(reach_of(large), [&](std::size_t row) {
                    if (row >= begin && row < end) from_body(row, large);
                });
            });
        for (std::size_t large = std::max(begin, small_end); large < end; ++large)
            grid.for_each_near(reach_of(large), [&](std::size_t other) { from_body(large, other); });
    }

    /// No gap is kept from a kinematic disc, so that the nearest enemies can touch a player.
    void from(const KinematicDisc& obstacle) const {
        job.grid.for_each_near(disc(obstacle.centre, obstacle.radius), [&](std::size_t row) {
            if (row < begin || row >= end) return;
            const float fleeing = saturate(dot(obstacle.velocity, bodies.heading(row)) / bodies.top_speed[row]);
            push(row, bodies.position(row) - obstacle.centre, obstacle.radius, max_mass_ratio, fleeing);
        });
    }
};

} // namespace

CrowdStep::CrowdStep(std::size_t capacity) {
    forward_ratio_.reserve(capacity);
}

void CrowdStep::plan(Bodies& bodies, const SpatialGrid& grid, std::span<const KinematicDisc> obstacles,
                     const CrowdRules& rules, const Workers& workers) {
    forward_ratio_.resize(bodies.size());
    const KernelJob job{bodies, forward_ratio_, grid, rules};
    workers.for_chunks(bodies.size(), rows_per_chunk, [&](std::size_t begin, std::size_t end) {
        for (float* column : {bodies.delta_x.data(), bodies.delta_y.data(), forward_ratio_.data()})
            std::fill(column + begin, column + end, 0.0F);
        const ExternalPressure pressure{job, begin, end};
        pressure.from_large();
        for (const KinematicDisc& obstacle : obstacles) pressure.from(obstacle);
        run_separation_kernel(job, begin, end, workers.simd());
    });
    bodies.forward_ratio.swap(forward_ratio_);
}

void clear_deltas(Bodies& bodies) {
    std::ranges::fill(bodies.delta_x, 0);
    std::ranges::fill(bodies.delta_y, 0);
}

void move_bodies(Bodies& bodies, std::span<const Locomotion> locomotion, const Terrain& terrain,
                 const Workers& workers) {
    workers.for_chunks(bodies.size(), rows_per_chunk, [&](std::size_t begin, std::size_t end) {
        RowList near_walls;
        move_unobstructed({bodies, begin, end, workers.simd()}, bodies, terrain, near_walls);
        for (const std::uint32_t row : near_walls) {
            const Vec2 from = bodies.position(row);
            const Vec2 to =
                slide_along_walls(terrain, from, bodies.delta(row), bodies.radius[row], locomotion[bodies.slot[row]]);
            bodies.set_position(row, to);
            bodies.set_delta(row, to - from);
        }
    });
}

} // namespace totality
