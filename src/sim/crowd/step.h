/// The crowd step: every body seeks, separates and slides along walls. There are no rigid contacts.
#pragma once

#include "sim/crowd/grid.h"
#include "sim/crowd/kernel.h"
#include "world/terrain.h"

namespace totality {

/// Something that bodies stop at and make way for, and cannot move: a player.
struct Pillar {
    Vec2 centre;
    float radius = 0;
    Vec2 velocity;
};

class CrowdStep {
public:
    explicit CrowdStep(std::size_t capacity);

    /// Decides every body's step. The grid must be of these bodies, where they stand.
    void plan(Bodies& bodies, const Grid& grid, std::span<const Pillar> pillars, const CrowdRules& rules,
              const Workers& workers);

private:
    std::vector<float> progress_;
};

/// Plans that nobody moves.
void stand_still(Bodies& bodies);

/// Takes the planned steps as far as walls allow, and leaves in each what was really moved.
/// `gaits` are by slot.
void move_bodies(Bodies& bodies, std::span<const Gait> gaits, const Terrain& terrain, const Workers& workers);

} // namespace totality
