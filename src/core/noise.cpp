#include "core/noise.h"

#include "core/random.h"

namespace totality {

float noise(Vec2 at, std::uint64_t seed, int period) {
    const Vec2 cell{std::floor(at.x), std::floor(at.y)};
    const auto corner = [&](int right, int up) {
        const auto wrap = [period](int i) {
            return static_cast<std::uint32_t>(period > 0 ? (i % period + period) % period : i);
        };
        const std::uint64_t column = wrap(static_cast<int>(cell.x) + right);
        return unit_from(scramble(scramble(seed) + (column << 32U) + wrap(static_cast<int>(cell.y) + up)));
    };
    const float across = smoothstep(0, 1, at.x - cell.x);
    return mix(mix(corner(0, 0), corner(1, 0), across), mix(corner(0, 1), corner(1, 1), across),
               smoothstep(0, 1, at.y - cell.y));
}

float layered_noise(Vec2 at, std::uint64_t seed, int period) {
    return (4 * noise(at, seed, period) + 2 * noise(at * 2, seed + 1, period * 2) +
            noise(at * 4, seed + 2, period * 4)) /
           7;
}

} // namespace totality
