/// The crowd step's separation kernel, compiled for each SIMD width and selected at run time. The result is
/// bit-identical for every width and every division of the rows among threads.
#pragma once

#include "content/defs/rules_def.h"
#include "core/workers.h"
#include "sim/crowd/bodies.h"
#include "sim/crowd/spatial_grid.h"

namespace totality {

/// Caps how much harder a heavy body pushes a light one.
constexpr float max_mass_ratio = 2;

/// Two buffers double as accumulators until a row's move is computed. The delta columns hold its push: the sum of
/// penetration depths, each directed away from its neighbour. `forward_ratio` holds its blockage: the deepest
/// penetration into something in front of it.
struct KernelJob {
    Bodies& bodies;                 ///< only the delta columns are written
    std::span<float> forward_ratio; ///< each body's value after this step

    const SpatialGrid& grid;
    const CrowdRules& rules;
};

/// For each row from `begin` to `end`: adds the pressure between small bodies to the accumulated push, and converts the
/// total into this tick's move.
void run_separation_kernel(const KernelJob& job, std::size_t begin, std::size_t end, Simd simd);

/// The instruction set that `Simd::best` uses on this processor.
const char* best_simd_name();

} // namespace totality
