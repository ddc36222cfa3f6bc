/// A bot's threat avoidance: it simulates the next second in each direction, and takes the one with the lowest cost.
#pragma once

#include "bot/errands.h"
#include "core/random.h"

namespace totality {

struct Footwork {
    Vec2 move;
    bool use_ability = false;
};

/// Decides at random which threats the bot overlooks in one decision.
struct Glance {
    std::uint64_t luck = 0;
    float overlooks = 0;

    bool misses(std::size_t threat) const { return unit_from(scramble(luck + threat)) < overlooks; }
};

Footwork plan_footwork(const Outlook& outlook, Glance glance, Vec2 last_move, const std::optional<Errand>& errand);

} // namespace totality
