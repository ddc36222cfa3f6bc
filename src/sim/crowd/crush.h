/// Caps the local density of enemies, because the crowd step's cost grows with the square of the bodies in one cell.
#pragma once

#include "sim/crowd/enemies.h"
#include "sim/crowd/grid.h"

namespace totality {

/// More than twice the density of the smallest bodies when they just touch.
constexpr float most_a_square_metre = 64;
constexpr std::size_t most_large_bodies = 4096;

/// Despawns the enemies over the limits, except for a stage boss. The grid must have just been sorted.
void crush_heaps(Enemies& enemies, const Grid& grid);

} // namespace totality
