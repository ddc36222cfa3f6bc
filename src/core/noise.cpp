#include "core/noise.h"

#include "core/random.h"

namespace totality {

float noise(Vec2 point, std::uint64_t seed, int period) {
    const Vec2 cell{std::floor(point.x), std::floor(point.y)};
    const auto corner = [&](int right, int up) {
        const auto wrap = [period](int i) {
            return static_cast<std::uint32_t>(period > 0 ? (i % period + period) % period : i);
        };
        const std::uint64_t column = wrap(static_cast<int>(cell.x) + right);
        return bits_to_unit_float(mix_bits(mix_bits(seed) + (column << 32U) + wrap(static_cast<int>(cell.y) + up)));
    };
    const float across = smoothstep(0, 1, point.x - cell.x);
    return mix(mix(corner(0, 0), corner(1, 0), across), mix(corner(0, 1), corner(1, 1), across),
               smoothstep(0, 1, point.y - cell.y));
}

float fractal_noise(Vec2 point, std::uint64_t seed, int period) {
    return (4 * noise(point, seed, period) + 2 * noise(point * 2, seed + 1, period * 2) +
            noise(point * 4, seed + 2, period * 4)) /
           7;
}

} // namespace totality
