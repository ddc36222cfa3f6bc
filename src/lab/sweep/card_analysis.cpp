#include "lab/sweep/card_analysis.h"

#include "core/quantile.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace totality {
namespace {

constexpr float cutoff_share = 0.35F; ///< of the median run's length
constexpr int min_runs_for_test = 8;
constexpr double min_pair_gain = 0.2;
constexpr std::size_t max_pairs = 8;
constexpr int min_wins_for_share = 30;

struct WinCount {
    int runs = 0;
    int wins = 0;

    void add(bool won) {
        ++runs;
        wins += won ? 1 : 0;
    }
    WinCount operator-(WinCount other) const { return {runs - other.runs, wins - other.wins}; }
    double rate() const { return runs > 0 ? static_cast<double>(wins) / runs : 0; }
    /// With half a win and half a loss added, so that it is finite.
    double log_odds() const { return std::log((wins + 0.5) / (runs - wins + 0.5)); }
    double log_odds_variance() const { return 1 / (wins + 0.5) + 1 / (runs - wins + 0.5); }
};

/// Two-sided, for a normally distributed difference.
double p_value_of(double difference, double variance) {
    return std::erfc(std::abs(difference) / std::sqrt(2 * variance));
}

struct CardCounts {
    WinCount all;
    std::vector<WinCount> cards;
    std::map<std::pair<int, int>, WinCount> pairs;
    std::vector<int> wins_with; ///< at any time
};

CardCounts count_cards(const StageAggregate& stage, std::optional<float> cutoff) {
    CardCounts counts{.cards = std::vector<WinCount>(stage.card_ids.size()),
                      .wins_with = std::vector<int>(stage.card_ids.size())};
    for (std::size_t run = 0; run < stage.runs.size(); ++run) {
        const bool won = stage.runs[run].won();
        if (cutoff && stage.runs[run].seconds < *cutoff) continue;
        counts.all.add(won);
        std::vector<int> counted;
        for (const RunCards::Card& card : stage.builds[run].cards) {
            counts.wins_with[card.index] += won ? 1 : 0;
            if (cutoff ? card.gained_at > *cutoff : !card.forced) continue;
            counts.cards[card.index].add(won);
            for (const int other : counted) counts.pairs[std::minmax(other, card.index)].add(won);
            counted.push_back(card.index);
        }
    }
    return counts;
}

std::string group_of(const std::string& id, const Manifest& manifest) {
    const auto name = std::ranges::find(manifest.names, id, &IdAndName::id);
    return id.substr(0, id.find('/')) +
           (name != manifest.names.end() && !name->rarity.empty() ? ", " + name->rarity : "");
}

std::vector<CardEffect> card_effects(const StageAggregate& stage, const CardCounts& counts, int wins,
                                     const Manifest& manifest) {
    std::map<std::string, WinCount> groups;
    for (std::size_t i = 0; i < counts.cards.size(); ++i) {
        WinCount& group = groups[group_of(stage.card_ids[i], manifest)];
        group = {group.runs + counts.cards[i].runs, group.wins + counts.cards[i].wins};
    }
    std::vector<CardEffect> effects;
    std::vector<double> p_values;
    for (std::size_t i = 0; i < counts.cards.size(); ++i) {
        const WinCount own = counts.cards[i];
        if (own.runs < min_runs_for_test) continue;
        const std::string group = group_of(stage.card_ids[i], manifest);
        WinCount others = groups[group] - own;
        if (others.runs < min_runs_for_test) others = counts.all - own;
        if (others.runs < min_runs_for_test) continue;
        effects.push_back({stage.card_ids[i], group, own.runs, wilson_interval(own.wins, own.runs, own.runs),
                           others.rate(), static_cast<double>(counts.wins_with[i]) / std::max(wins, 1)});
        p_values.push_back(
            p_value_of(own.log_odds() - others.log_odds(), own.log_odds_variance() + others.log_odds_variance()));
    }
    const std::vector<bool> significant = holm_significant(p_values);
    for (std::size_t i = 0; i < effects.size(); ++i) effects[i].is_significant = significant[i];
    std::ranges::stable_sort(effects, {}, &CardEffect::gain);
    return effects;
}

/// Tests the interaction in each pair's two-by-two table.
std::vector<PairEffect> pair_effects(const StageAggregate& stage, const CardCounts& counts) {
    std::vector<std::pair<double, PairEffect>> tested;
    for (const auto& [cards, both] : counts.pairs) {
        const WinCount first = counts.cards[cards.first] - both;
        const WinCount second = counts.cards[cards.second] - both;
        const WinCount neither = counts.all - first - second - both;
        if (std::min({both.runs, first.runs, second.runs, neither.runs}) < min_runs_for_test) continue;
        const double expected = first.log_odds() + second.log_odds() - neither.log_odds();
        const double variance = both.log_odds_variance() + first.log_odds_variance() + second.log_odds_variance() +
                                neither.log_odds_variance();
        tested.emplace_back(p_value_of(both.log_odds() - expected, variance),
                            PairEffect{stage.card_ids[cards.first], stage.card_ids[cards.second], both.runs,
                                       both.rate(), 1 / (1 + std::exp(-expected))});
    }
    std::ranges::stable_sort(tested, {}, [](const auto& test) { return test.first; });
    std::vector<double> p_values(tested.size());
    std::ranges::transform(tested, p_values.begin(), [](const auto& test) { return test.first; });
    const std::vector<bool> significant = holm_significant(p_values);
    std::vector<PairEffect> pairs;
    for (std::size_t i = 0; i < tested.size() && pairs.size() < max_pairs; ++i)
        if (const PairEffect& pair = tested[i].second;
            p_values[i] < error_rate && pair.win_rate - pair.expected >= min_pair_gain)
            pairs.emplace_back(pair).is_significant = significant[i];
    return pairs;
}

} // namespace

CardAnalysis analyse_cards(const StageAggregate& stage, const Aggregate& aggregate) {
    CardAnalysis analysis{.wins = static_cast<int>(std::ranges::count_if(stage.runs, &RunSample::won))};
    if (std::ranges::none_of(stage.builds, [](const RunCards& build) {
            return std::ranges::any_of(build.cards, &RunCards::Card::forced);
        })) {
        std::vector<float> lengths(stage.runs.size());
        std::ranges::transform(stage.runs, lengths.begin(), &RunSample::seconds);
        analysis.cutoff = std::round(cutoff_share * quantile(lengths, 0.5F));
    }
    const CardCounts counts = count_cards(stage, analysis.cutoff);
    analysis.cards = card_effects(stage, counts, analysis.wins, aggregate.manifest);
    analysis.pairs = pair_effects(stage, counts);
    constexpr double least_useful_pick_rate = 0.05;
    for (const auto& [id, card] : stage.grantables)
        if (card.offered > 0 && wilson_interval(card.picked, card.offered, card.offered).high < least_useful_pick_rate)
            analysis.unpicked.push_back(id);
    return analysis;
}

std::vector<std::string> card_findings(const CardAnalysis& analysis, const Aggregate& aggregate) {
    std::vector<std::string> found;
    for (const PairEffect& pair : analysis.pairs)
        if (pair.is_significant)
            found.push_back(fmt::format(
                "{} with {} is far stronger than its parts: it won {:.0f}% of {} runs, where they predict {:.0f}%.",
                aggregate.name_of(pair.first), aggregate.name_of(pair.second), 100 * pair.win_rate, pair.runs,
                100 * pair.expected));
    std::vector<std::string> staples;
    for (const CardEffect& card : analysis.cards) {
        if (card.is_significant)
            found.push_back(fmt::format("{} {}: it won {:.0f}% of {} runs, and others like it {:.0f}%.",
                                        aggregate.name_of(card.id),
                                        card.gain() < 0 ? "is not worth taking" : "stands out",
                                        100 * card.win_rate.value, card.runs, 100 * card.group_win_rate));
        if (analysis.cutoff && analysis.wins >= min_wins_for_share && card.share_of_wins > 0.5 &&
            !card.id.starts_with("blessings/"))
            staples.push_back(aggregate.name_of(card.id));
    }
    if (!staples.empty())
        found.push_back(fmt::format("over half of the winning builds have {}.", fmt::join(staples, ", ")));
    std::vector<std::string> unpicked(analysis.unpicked.size());
    std::ranges::transform(analysis.unpicked, unpicked.begin(),
                           [&](const std::string& id) { return aggregate.name_of(id); });
    if (!unpicked.empty()) found.push_back(fmt::format("the bots almost never take {}.", fmt::join(unpicked, ", ")));
    return found;
}

} // namespace totality
