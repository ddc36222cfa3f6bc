#include "core/random.h"
#include "lab/sweep/card_analysis.h"
#include "lab/sweep/conditions.h"
#include "support/test_folder.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace totality {
namespace {

/// Runs that are each forced to hold about half of six items, and whose chance to win depends on which.
template <class Chance> CardAnalysis analysis_of_runs(Chance chance) {
    const TestFolder folder;
    Manifest manifest{.runs = 1500, .conditions = format_conditions({})};
    for (const std::string_view name : names_of(Axis{})) manifest.axes.emplace_back(name);
    manifest.arms.push_back({{"moor", "witch", "dusk", "skilled", "random", "none", "none", "none"}, "", "aa"});
    Journal journal{folder.path, manifest, false};
    Random random = random_stream(1, "test");
    for (const int run : journal.missing()) {
        RunResult result{.run = run};
        std::string held;
        for (const char item : std::string_view{"abcdef"}) {
            if (random.chance(0.5F)) continue;
            held += item;
            result.grantables.push_back({.id = std::string{"items/"} + item, .forced = true});
        }
        result.outcome = random.chance(chance(held)) ? Outcome::victory : Outcome::defeat;
        journal.add(result);
    }
    const Aggregate aggregate{journal};
    return analyse_cards(aggregate.stages.front(), aggregate);
}

TEST(CardAnalysis, FindsAPlantedPairAndAPlantedDud) {
    const CardAnalysis analysis = analysis_of_runs([](const std::string& held) {
        return (held.starts_with("ab") ? 0.95F : 0.35F) - (held.ends_with('f') ? 0.25F : 0);
    });
    ASSERT_EQ(std::ranges::count_if(analysis.pairs, &PairEffect::is_significant), 1);
    EXPECT_THAT((std::array{analysis.pairs[0].first, analysis.pairs[0].second}),
                testing::UnorderedElementsAre("items/a", "items/b"));
    EXPECT_EQ(analysis.cards.front().id, "items/f");
    EXPECT_TRUE(analysis.cards.front().is_significant);
}

TEST(CardAnalysis, FindsNothingInNoise) {
    const CardAnalysis analysis = analysis_of_runs([](const std::string&) { return 0.5F; });
    EXPECT_EQ(analysis.cards.size(), 6);
    EXPECT_EQ(std::ranges::count_if(analysis.cards, &CardEffect::is_significant), 0);
    EXPECT_EQ(std::ranges::count_if(analysis.pairs, &PairEffect::is_significant), 0);
}

} // namespace
} // namespace totality
