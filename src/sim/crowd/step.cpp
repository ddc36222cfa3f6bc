#include "sim/crowd/step.h"
#include "world/collide.h"

namespace totality {
namespace {

/// The same cap that the kernel puts on how hard a heavy body pushes a light one.
constexpr float heaviest = 2;

/// Accumulates the pressure that the kernel leaves out, for one chunk of rows: that involving large bodies or players.
struct Press {
    const KernelJob& job;
    std::size_t begin;
    std::size_t end;
    Bodies& bodies = job.bodies;

    /// Adds the push from a disc, if it overlaps. `yielding`, from 0 to 1, is how fast that disc is moving out of the
    /// way.
    void on(std::size_t row, Vec2 offset, float reach, float weight, float yielding) const {
        const float depth = (reach + bodies.radius[row] - length(offset)) * std::min(weight, heaviest);
        if (depth <= 0) return;
        const Vec2 away = unit_or(offset, Vec2{1, 0}) * depth;
        bodies.set_step(row, bodies.step(row) + away);
        job.progress[row] = std::max(job.progress[row], -dot(away, bodies.heading(row)) * (1 - yielding));
    }

    void from_body(std::size_t row, std::size_t other) const {
        Vec2 offset = bodies.position(row) - bodies.position(other);
        const float reach = bodies.radius[other] + job.rules.gap;
        if (length_squared(offset) >= square(reach + bodies.radius[row]) || row == other) return;
        offset.x += row < other ? 0.001F : -0.001F;
        on(row, offset, reach, bodies.mass[other] / bodies.mass[row], bodies.progress[other]);
    }

    Capsule reach_of(std::size_t row) const { return disc(bodies.position(row), bodies.radius[row] + job.rules.gap); }

    void from_large() const {
        const Grid& grid = job.grid;
        const std::size_t small_end = std::min(end, grid.small_count());
        const float margin = grid.cell() + largest_small_radius + job.rules.gap;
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
    void from(const Pillar& pillar) const {
        job.grid.for_each_near(disc(pillar.centre, pillar.radius), [&](std::size_t row) {
            if (row < begin || row >= end) return;
            const float fleeing = saturate(dot(pillar.velocity, bodies.heading(row)) / bodies.top_speed[row]);
            on(row, bodies.position(row) - pillar.centre, pillar.radius, heaviest, fleeing);
        });
    }
};

} // namespace

CrowdStep::CrowdStep(std::size_t capacity) {
    progress_.reserve(capacity);
}

void CrowdStep::plan(Bodies& bodies, const Grid& grid, std::span<const Pillar> pillars, const CrowdRules& rules,
                     const Workers& workers) {
    progress_.resize(bodies.size());
    const KernelJob job{bodies, progress_, grid, rules};
    workers.for_chunks(bodies.size(), rows_a_chunk, [&](std::size_t begin, std::size_t end) {
        for (float* column : {bodies.step_x.data(), bodies.step_y.data(), progress_.data()})
            std::fill(column + begin, column + end, 0.0F);
        const Press press{job, begin, end};
        press.from_large();
        for (const Pillar& pillar : pillars) press.from(pillar);
        run_kernel(job, begin, end, workers.simd());
    });
    bodies.progress.swap(progress_);
}

void stand_still(Bodies& bodies) {
    std::ranges::fill(bodies.step_x, 0);
    std::ranges::fill(bodies.step_y, 0);
}

void move_bodies(Bodies& bodies, std::span<const Gait> gaits, const Terrain& terrain, const Workers& workers) {
    workers.for_chunks(bodies.size(), rows_a_chunk, [&](std::size_t begin, std::size_t end) {
        Picked near_walls;
        move_in_the_clear({bodies, begin, end, workers.simd()}, bodies, terrain, near_walls);
        for (const std::uint32_t row : near_walls) {
            const Vec2 from = bodies.position(row);
            const Vec2 to =
                slide_along_walls(terrain, from, bodies.step(row), bodies.radius[row], gaits[bodies.slot[row]]);
            bodies.place(row, to);
            bodies.set_step(row, to - from);
        }
    });
}

} // namespace totality
