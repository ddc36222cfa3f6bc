/// Caps the local density of enemies, because the crowd step's cost grows with the square of the bodies in one cell.
#pragma once

#include "sim/crowd/enemies.h"

namespace totality {

/// More than twice the density of the smallest bodies when they just touch.
constexpr std::uint32_t max_bodies_per_square_metre = 64;
constexpr std::uint32_t max_large_bodies = 4096;

/// Despawns the enemies over the limits, except for a stage boss. The bodies must have just been sorted.
void limit_density(Enemies& enemies);

} // namespace totality
