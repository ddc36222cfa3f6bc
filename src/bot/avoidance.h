/// A bot's threat avoidance: predicts one second of movement in each direction, and takes the best by danger and by
/// progress towards its goal.
#pragma once

#include "bot/goals.h"
#include "core/random.h"

namespace totality {

struct MoveDecision {
    Vec2 move;
    bool use_ability = false;
};

/// Decides at random which threats the bot overlooks in one decision.
struct ThreatSample {
    std::uint64_t seed = 0;
    float miss_chance = 0;

    bool misses(std::size_t threat) const { return bits_to_unit_float(mix_bits(seed + threat)) < miss_chance; }
};

MoveDecision decide_move(const BotContext& context, ThreatSample sample, Vec2 last_move,
                         const std::optional<BotGoal>& goal);

} // namespace totality
