/// Estimates each card's effect on a sweep's win rate, and finds pairs of cards with synergy.
///
/// Winners live longer and so hold more cards. To avoid that survivorship bias, only forced cards are counted. If none
/// was forced, it counts the cards gained before a cut-off time, in the runs that lasted until then.
#pragma once

#include "lab/sweep/aggregate.h"

namespace totality {

struct CardEffect {
    std::string id;
    std::string group; ///< its kind, and its rarity if it has one
    int runs = 0;
    Estimate win_rate;
    double group_win_rate = 0; ///< of the group's other cards
    double share_of_wins = 0;  ///< of all the won runs, those that gained it at any time
    bool is_significant = false;

    double gain() const { return win_rate.value - group_win_rate; }
};

struct PairEffect {
    std::string first;
    std::string second;
    int runs = 0;
    double win_rate = 0;
    double expected = 0; ///< if the two only added their own effects, in log-odds
    bool is_significant = false;
};

struct CardAnalysis {
    std::optional<float> cutoff; ///< seconds; empty if forced cards were counted
    int wins = 0;
    std::vector<CardEffect> cards;     ///< the weakest first
    std::vector<PairEffect> pairs;     ///< those far above what is expected, by ascending p-value
    std::vector<std::string> unpicked; ///< often offered, and almost never taken
};

CardAnalysis analyse_cards(const StageAggregate& stage, const Aggregate& aggregate);

/// Describes the statistically significant results, one sentence each.
std::vector<std::string> card_findings(const CardAnalysis& analysis, const Aggregate& aggregate);

} // namespace totality
