/// Seeded 2D value noise.
#pragma once

#include "core/vec.h"

#include <cstdint>

namespace totality {

/// From 0 to 1, with features about one unit across. With a `period`, it tiles every that many units.
float noise(Vec2 point, std::uint64_t seed, int period = 0);

/// Three octaves of `noise`.
float fractal_noise(Vec2 point, std::uint64_t seed, int period = 0);

} // namespace totality
