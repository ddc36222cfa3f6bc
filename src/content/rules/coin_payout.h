/// Calculates the coins that a run adds to the profile, itemised.
#pragma once

#include "content/content.h"

namespace totality {

struct CoinPayout {
    std::int64_t found = 0;
    std::int64_t time = 0;
    std::int64_t victory = 0;
    std::int64_t difficulty = 0; ///< what the difficulty and the handicaps add to the others

    std::int64_t total() const { return found + time + victory + difficulty; }
};

/// The multiplier on a run's score and coins, from its difficulty and handicaps.
inline float reward_factor(Id<DifficultyDef> difficulty, std::span<const Id<HandicapDef>> handicaps,
                           const Content& content) {
    float bonus = 1;
    for (const Id<HandicapDef> handicap : handicaps) bonus += content.handicaps[handicap].reward;
    return bonus * (difficulty ? content.difficulties[difficulty].reward : 1);
}

inline CoinPayout coin_payout(std::int64_t found, Tick length, bool won, float factor, const Content& content) {
    const RewardRules& rules = content.rules().rewards;
    const double for_time = rules.coins_per_minute * length.seconds() / 60;
    CoinPayout payout{found, std::llround(for_time), won ? rules.victory_coins : 0};
    const double base = static_cast<double>(found) + for_time + (won ? rules.victory_coins : 0);
    payout.difficulty = std::llround(base * factor) - payout.total();
    return payout;
}

} // namespace totality
