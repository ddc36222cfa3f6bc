/// Simulation time in ticks of 1/60 s, used for both time points and durations.
#pragma once

#include <algorithm>
#include <cmath>
#include <compare>
#include <cstdint>

namespace totality {

constexpr int ticks_per_second = 60;
constexpr float tick_seconds = 1.0F / ticks_per_second;

struct Tick {
    std::int32_t count = 0;

    constexpr float seconds() const { return static_cast<float>(count) / ticks_per_second; }
    friend constexpr bool operator==(Tick, Tick) = default;
    friend constexpr std::strong_ordering operator<=>(Tick a, Tick b) { return a.count <=> b.count; }
    friend constexpr Tick operator+(Tick a, Tick b) { return {a.count + b.count}; }
    friend constexpr Tick operator-(Tick a, Tick b) { return {a.count - b.count}; }
    constexpr Tick& operator++() {
        ++count;
        return *this;
    }
};

/// The limit on any time point or duration, over 51 days. A few can be added without overflow.
constexpr Tick max_tick_count{1 << 28};

/// Converts seconds to the nearest tick, clamped to the limit above.
inline Tick ticks(float seconds) {
    constexpr auto limit = static_cast<float>(max_tick_count.count);
    return {static_cast<std::int32_t>(std::clamp(std::floor(seconds * ticks_per_second + 0.5F), -limit, limit))};
}

} // namespace totality
