/// Tests the shipped game's unlocks, and the scenarios that cover its cards.
#include "content/loading/load_content.h"
#include "content/rules/meta_progress.h"
#include "lab/headless_run.h"
#include "lab/run_scenario.h"
#include "support/scenario.h"

namespace totality {
namespace {

TEST(ShippedProgression, NoUnlockWaitsOnItself) {
    const Content& content = shipped_content();
    EXPECT_GE(all_unlocks(content).size(), 150);
    MetaProgress progress;
    for (std::size_t before = 1; before != progress.achievements.size();) {
        before = progress.achievements.size();
        for (const Id<AchievementDef> id : ids_in_display_order(content.achievements)) {
            const AchievementDef& def = content.achievements[id];
            if (!is_open(id, progress, content) || !can_attempt(def.goal, progress, content)) continue;
            progress.achievements.insert(content.achievements.id_of(id));
            for (const UnlockId unlock : def.unlocks) progress.unlocks.insert(id_path_of(content, unlock));
        }
    }
    EXPECT_THAT(progress.achievements, testing::UnorderedElementsAreArray(content.achievements.ids));
}

TEST(ShippedProgression, EveryCharacterMastersAnAbilityAndEvolvesBothWeapons) {
    const Content& content = shipped_content();
    for (const Id<CharacterDef> id : ids_in_display_order(content.characters)) {
        const CharacterDef& character = content.characters[id];
        SCOPED_TRACE(character.name);
        const std::vector<Id<AchievementDef>> ranks = mastery_ranks(id, content);
        ASSERT_EQ(ranks.size(), character.lore.size());
        EXPECT_EQ(content.abilities[content.achievements[ranks.at(1)].unlocks.at(0).as<AbilityDef>()].character, id);
        for (const Id<WeaponDef> weapon : {character.primary, character.starters.front()})
            EXPECT_TRUE(std::ranges::any_of(content.evolutions.defs, [&](const EvolutionDef& recipe) {
                return recipe.ingredients.front().weapon == weapon && (!recipe.character || recipe.character == id);
            }));
    }
}

TEST(Balance, TheSkilledBotWinsEveryChallengeWithinEightTries) {
    const Content& content = shipped_content();
    for (const Id<ChallengeDef> id : ids_in_display_order(content.challenges)) {
        bool won = false;
        for (std::uint64_t seed = 1; seed <= 8 && !won; ++seed) {
            totality::Run run{content,
                              with_challenge({.characters = {content.rules().character}, .seed = seed}, id, content)};
            won = run_headless(run, Skill::skilled, ticks(1800)).outcome == Outcome::victory;
        }
        EXPECT_TRUE(won) << content.challenges[id].name;
    }
}

TEST(ShippedScenarios, AllPass) {
    Diagnostics diagnostics;
    const std::optional<Content> content =
        load_content(std::array{shipped_folder(), samples_folder().parent_path() / "shipped"}, diagnostics);
    ASSERT_TRUE(content) << testing::PrintToString(diagnostics.lines());
    std::vector<Id<ScenarioDef>> ids(content->scenarios.size());
    for (std::size_t i = 0; i < ids.size(); ++i) ids[i] = Id<ScenarioDef>::at(i);
    EXPECT_GT(ids.size(), 300);
    for (const ScenarioResult& result : run_scenarios(*content, ids))
        EXPECT_THAT(result.problems, testing::IsEmpty()) << result.id << ", step " << result.step;
}

} // namespace
} // namespace totality
