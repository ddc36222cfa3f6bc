/// Finds in a sweep the cards that lose runs, and the pairs that win more than their parts do.
///
/// Winners live longer and so hold more cards. To keep that out, only the cards that were forced are counted; or if
/// none was, those gained before a cut-off, in the runs that lasted until then.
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
    std::vector<PairEffect> pairs;     ///< those far above what is expected, the surest first
    std::vector<std::string> unpicked; ///< often offered, and all but never taken
};

CardAnalysis analyse_cards(const StageAggregate& stage, const Aggregate& aggregate);

/// Sentences on whatever is beyond noise.
std::vector<std::string> card_findings(const CardAnalysis& analysis, const Aggregate& aggregate);

} // namespace totality
