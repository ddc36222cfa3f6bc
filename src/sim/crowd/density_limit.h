/// Caps the local density of enemies, because the crowd step's cost grows with the square of the bodies in one cell.
#pragma once

#include "sim/crowd/enemies.h"
#include "sim/crowd/spatial_grid.h"

namespace totality {

/// More than twice the density of the smallest bodies when they just touch.
constexpr float max_bodies_per_square_metre = 64;
constexpr std::size_t max_large_bodies = 4096;

/// Despawns the enemies over the limits, except for a stage boss. The grid must have just been sorted.
void limit_density(Enemies& enemies, const SpatialGrid& grid);

} // namespace totality
