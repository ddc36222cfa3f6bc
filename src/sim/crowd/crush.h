/// The crowd step's cost grows with the square of a heap, so no content is let make a great one.
#pragma once

#include "sim/crowd/enemies.h"
#include "sim/crowd/grid.h"

namespace totality {

/// Over twice what the smallest bodies come to when they just touch.
constexpr float most_a_square_metre = 64;
constexpr std::size_t most_large_bodies = 4096;

/// Despawns those who are too many, but for a boss that the stage waits for. The grid must be newly sorted.
void crush_heaps(Enemies& enemies, const Grid& grid);

} // namespace totality
