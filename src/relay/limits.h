/// The limits that a relay holds its users to. docs/relay.md lists them.
#pragma once

#include "core/tick.h"

namespace totality {

/// The relay's own clock, in ticks since it started. Unlike a `Tick`, it is good for years.
using RelayTime = std::int64_t;

constexpr std::uint16_t default_relay_port = 8061;

struct Rate {
    double burst = 0;
    double per_second = 0;
};

/// A token bucket.
class RateLimiter {
public:
    explicit RateLimiter(Rate rate) : rate_(rate) {}

    bool has_room(RelayTime now, double cost = 1) const { return used_at(now) + cost <= rate_.burst; }
    /// Returns false, and takes nothing, if there is no room.
    bool take(RelayTime now, double cost = 1) {
        if (!has_room(now, cost)) return false;
        used_ = used_at(now) + cost;
        updated_at_ = now;
        return true;
    }
    bool is_idle(RelayTime now) const { return used_at(now) == 0; }

private:
    double used_at(RelayTime now) const {
        return std::max(used_ - rate_.per_second * static_cast<double>(now - updated_at_) / ticks_per_second, 0.0);
    }

    Rate rate_;
    double used_ = 0;
    RelayTime updated_at_ = 0;
};

namespace relay_limits {

constexpr std::size_t default_rooms = 1000;

// For each address. Only the first applies to loopback.
constexpr Rate wrong_codes{10, 0.2};
constexpr Rate connections{60, 2};
constexpr std::size_t rooms_per_address = 8;
/// When this many addresses are being tracked, new ones are refused.
constexpr std::size_t addresses = 100'000;

// For each connection
constexpr RelayTime hello_timeout = 10 * ticks_per_second;
constexpr Rate messages{4000, 1000};
constexpr Rate broadcast_bytes{250'000, 16'000};
constexpr Rate direct_bytes{140e6, 2e6};
constexpr std::size_t queued_events = 256;
/// An input for a frame further ahead than this is used at once.
constexpr std::size_t input_lead = 180;

// For each member
constexpr RelayTime lagging_after = 24;
constexpr RelayTime away_after = 2 * ticks_per_second;
/// A full room keeps a disconnected member's slot for this long. So does a room with nobody connected.
constexpr RelayTime slot_timeout = 60 * ticks_per_second;

} // namespace relay_limits

} // namespace totality
