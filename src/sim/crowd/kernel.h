/// The inner loop of the crowd step, compiled for each SIMD width and chosen at run time. Every width, and every way
/// of sharing the rows among threads, gives the same bits.
#pragma once

#include "content/rules_def.h"
#include "core/workers.h"
#include "sim/crowd/bodies.h"
#include "sim/crowd/grid.h"

namespace totality {

/// Until a row's step is known, its step's columns hold its push: the sum of depths, each pointing away from its
/// neighbour. And `progress` holds its blockage: the greatest depth into something that is in the way.
struct KernelJob {
    Bodies& bodies;            ///< only the steps are written
    std::span<float> progress; ///< each body's, after this step

    const Grid& grid;
    const CrowdRules& rules;
};

/// For each row from `begin` to `end`: adds the pressure of small bodies on one another to what is already there,
/// and turns the total into a step.
void run_kernel(const KernelJob& job, std::size_t begin, std::size_t end, Simd simd);

/// The instruction set that `Simd::best` uses on this processor.
const char* best_simd_name();

} // namespace totality
