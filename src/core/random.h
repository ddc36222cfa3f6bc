/// Seeded random streams (SplitMix64). Draw into named variables: the order in which a call's arguments or an
/// operator's operands are evaluated differs between compilers.
#pragma once

#include "core/trig.h"

#include <cstdint>
#include <optional>
#include <string_view>

namespace totality {

/// The SplitMix64 finalizer: every input bit affects every output bit.
constexpr std::uint64_t mix_bits(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9ULL;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBULL;
    return bits ^ (bits >> 31U);
}

/// Converts the top 24 bits to a float in [0, 1).
constexpr float bits_to_unit_float(std::uint64_t bits) {
    return static_cast<float>(bits >> 40U) * 0x1p-24F;
}

struct Random {
    std::uint64_t state = 0;

    constexpr std::uint64_t bits() { return mix_bits(state += 0x9E3779B97F4A7C15ULL); }
    constexpr float unit() { return bits_to_unit_float(bits()); }
    constexpr float between(float low, float high) { return mix(low, high, unit()); }
    constexpr float symmetric(float limit) { return between(-limit, limit); }
    constexpr bool chance(float probability) { return unit() < probability; }

    /// From 0 to count - 1.
    constexpr int below(int count) {
        return static_cast<int>(((bits() >> 32U) * static_cast<std::uint64_t>(count)) >> 32U);
    }

    /// A point in a ring around the origin, uniformly distributed by area.
    Vec2 in_ring(float inner, float outer) {
        const float radius = std::sqrt(between(inner * inner, outer * outer));
        return unit_vector(unit() * tau) * radius;
    }
};

/// An independent stream for the named purpose.
constexpr Random random_stream(std::uint64_t seed, std::string_view purpose) {
    std::uint64_t state = mix_bits(seed + 1);
    for (const char letter : purpose) state = mix_bits(state + static_cast<unsigned char>(letter));
    return {state};
}

/// Returns the index of an entry, chosen in proportion to `weight_of(entry)`. Entries of weight zero are never chosen,
/// so the result is empty if all weights are zero.
template <class Table, class Weigh>
std::optional<std::size_t> draw_weighted(Random& random, const Table& table, Weigh weight_of) {
    float total = 0;
    for (const auto& entry : table) total += weight_of(entry);

    float remaining = random.unit() * total;
    std::optional<std::size_t> drawn;
    for (std::size_t i = 0; i < table.size(); ++i) {
        const float weight = weight_of(table[i]);
        if (weight <= 0) continue;
        drawn = i;
        remaining -= weight;
        if (remaining < 0) break;
    }
    return drawn;
}

} // namespace totality
