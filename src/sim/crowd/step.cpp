#include "sim/crowd/step.h"

#include "world/collide.h"

namespace totality {
namespace {

/// Rows to a task. A crowd smaller than this stays on one thread, where waking another would cost more than it saves.
constexpr std::size_t chunk = 4096;

/// As much as the kernel lets a heavy neighbour push a light one.
constexpr float heaviest = 2;

/// Presses on one body from a disc that it may be near. `yielding` is how far that disc is getting out of its way.
void press(Pressure& pressure, const Bodies& bodies, std::size_t row, Vec2 offset, float reach, float weight,
           float yielding) {
    const float depth = (reach + bodies.radius[row] - length(offset)) * std::min(weight, heaviest);
    if (depth <= 0) return;
    const Vec2 away = unit_or(offset, Vec2{1, 0}) * depth;
    pressure.push_x[row] += away.x;
    pressure.push_y[row] += away.y;
    pressure.blockage[row] = std::max(pressure.blockage[row], -dot(away, bodies.heading(row)) * (1 - yielding));
}

void press_from_large(Pressure& pressure, const Bodies& bodies, const Grid& grid, float gap) {
    for (std::size_t large = grid.small_count(); large < bodies.size(); ++large) {
        const Vec2 centre = bodies.position(large);
        const float reach = bodies.radius[large] + gap;
        grid.for_each_near(disc(centre, reach), [&](std::size_t row) {
            Vec2 offset = bodies.position(row) - centre;
            if (row >= large || length_squared(offset) >= square(reach + bodies.radius[row])) return;
            offset.x += 0.001F;
            press(pressure, bodies, row, offset, reach, bodies.mass[large] / bodies.mass[row], bodies.progress[large]);
            press(pressure, bodies, large, -offset, bodies.radius[row] + gap, bodies.mass[row] / bodies.mass[large],
                  bodies.progress[row]);
        });
    }
}

void press_from_pillar(Pressure& pressure, const Bodies& bodies, const Grid& grid, const Pillar& pillar) {
    // A pillar keeps no gap, so that the front rank comes to touch it.
    grid.for_each_near(disc(pillar.centre, pillar.radius), [&](std::size_t row) {
        const float fleeing = saturate(dot(pillar.velocity, bodies.heading(row)) / bodies.top_speed[row]);
        press(pressure, bodies, row, bodies.position(row) - pillar.centre, pillar.radius, heaviest, fleeing);
    });
}

} // namespace

CrowdStep::CrowdStep(std::size_t capacity) {
    for (auto* column : {&pressure_.push_x, &pressure_.push_y, &pressure_.blockage, &pressure_.progress})
        column->reserve(capacity);
}

void CrowdStep::plan(Bodies& bodies, const Grid& grid, std::span<const Pillar> pillars, const CrowdRules& rules,
                     const Workers& workers) {
    for (auto* column : {&pressure_.push_x, &pressure_.push_y, &pressure_.blockage}) column->assign(bodies.size(), 0);
    pressure_.progress.resize(bodies.size());

    press_from_large(pressure_, bodies, grid, rules.gap);
    for (const Pillar& pillar : pillars) press_from_pillar(pressure_, bodies, grid, pillar);

    const KernelJob job{bodies, pressure_, grid, rules};
    workers.for_chunks(bodies.size(), chunk,
                       [&](std::size_t begin, std::size_t end) { run_kernel(job, begin, end, workers.simd()); });
    bodies.progress.swap(pressure_.progress);
}

void stand_still(Bodies& bodies) {
    std::ranges::fill(bodies.step_x, 0);
    std::ranges::fill(bodies.step_y, 0);
}

void move_bodies(Bodies& bodies, std::span<const Gait> gaits, const Terrain& terrain, const Workers& workers) {
    workers.for_chunks(bodies.size(), chunk, [&](std::size_t begin, std::size_t end) {
        for (std::size_t row = begin; row < end; ++row) {
            const Vec2 from = bodies.position(row);
            const Vec2 step = bodies.step(row);
            const bool free =
                is_in_the_clear(terrain, from, step, bodies.radius[row]) || bodies.slot[row] == Bodies::vacant;
            const Vec2 to = free ? from + step
                                 : slide_along_walls(terrain, from, step, bodies.radius[row], gaits[bodies.slot[row]]);
            bodies.place(row, to);
            bodies.set_step(row, to - from);
        }
    });
}

} // namespace totality
