/// The crowd step: every body seeks, separates and slides along walls. There are no rigid contacts.
#pragma once

#include "sim/crowd/separation_kernel.h"
#include "sim/crowd/spatial_grid.h"
#include "world/terrain.h"

namespace totality {

/// A disc that blocks and pushes bodies but is not moved by them: a player.
struct KinematicDisc {
    Vec2 centre;
    float radius = 0;
    Vec2 velocity;
};

class CrowdStep {
public:
    explicit CrowdStep(std::size_t capacity);

    /// Computes every body's move for this tick. The grid must have been built from these bodies at their current
    /// positions.
    void plan(Bodies& bodies, const SpatialGrid& grid, std::span<const KinematicDisc> obstacles,
              const CrowdRules& rules, const Workers& workers);

private:
    std::vector<float> forward_ratio_;
};

/// Sets every body's planned move to zero.
void clear_deltas(Bodies& bodies);

/// Applies the planned moves as far as walls allow, and overwrites each with the actual displacement. `locomotion` is
/// indexed by slot.
void move_bodies(Bodies& bodies, std::span<const Locomotion> locomotion, const Terrain& terrain,
                 const Workers& workers);

} // namespace totality
