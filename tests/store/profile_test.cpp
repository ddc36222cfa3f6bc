#include "runner/accounts.h"
#include "store/profile.h"
#include "store/profile_file.h"
#include "support/folder.h"
#include "support/scenario.h"
#include "support/tiny_replay.h"

namespace totality {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

constexpr const char* careers = R"(
[difficulties.easy]
name = "Easy"
order = 1
[difficulties.hard]
name = "Hard"
order = 2
reward = 2
modifiers = [{ stat = "enemy_health", multiply = 3 }]
[keepsakes.charm]
name = "Charm"
prices = [10, 30]
modifiers = [{ stat = "health", add = 5 }]
[keepsakes.help]
name = "Help"
modifiers = [{ stat = "harm", multiply = 0.5 }]
[rules.test]
assist = "help"
[enemies.other]
extends = "dummy"
[items.ring]
name = "Ring"
)";

struct Careering {
    explicit Careering(const std::string& goal = "{ count = 'laps' }")
        : content(test_content(careers + ("[achievements.feat]\nname = 'Feat'\ndescription = 'Do it.'\nunlocks = "
                                          "['items/ring']\ncoins = 7\ngoal = " +
                                          goal))) {}

    /// Finalizes a run with these counters, and returns whether it earned the achievement.
    bool earns(std::vector<std::tuple<std::string, std::string, int>> figures, const std::string& difficulty = "easy",
               int coins = 0) {
        figures.emplace_back("runs", "", 1);
        std::vector<Count> counts;
        counts.reserve(figures.size());
        for (const auto& [measure, subject, sum] : figures)
            counts.push_back({"arena", "hero", difficulty, measure, subject, sum, sum});
        const RunRecord record{.run = {++runs}, .outcome = Ending::defeat, .coins = coins};
        return !profile.settle(record, counts, content, content, {tiny_replay(record)}).achievements.empty();
    }

    TestFolder folder;
    Content content;
    Profile profile{folder.path};
    int runs = 0;
};

TEST(Achievements, CountWithinOneRunOrOverAll) {
    Careering one{"{ count = 'kills', at_least = 10 }"};
    Careering all{"{ count = 'kills', at_least = 10, over = 'all_runs' }"};
    for (Careering* each : {&one, &all}) EXPECT_FALSE(each->earns({{"kills", "", 6}}));
    EXPECT_FALSE(one.earns({{"kills", "", 4}}));
    EXPECT_THAT(headway_of(one.content.achievements.defs[0].goal, one.profile.career(), one.content),
                testing::FieldsAre(6, 10));
    EXPECT_TRUE(all.earns({{"kills", "", 4}}));
    EXPECT_TRUE(one.earns({{"kills", "", 10}}));
    EXPECT_FALSE(one.earns({{"kills", "", 10}})) << "it is earned once";
    EXPECT_EQ(one.profile.career().coins, 7);
}

TEST(Achievements, ComposeWithAllAnyBoundsSubjectsAndDifficulty) {
    Careering career{"{ all = [{ count = 'captures', at_most = 0, difficulty = 'hard' }, { any = [{ count = 'kills', "
                     "of = 'enemies/other', at_least = 5 }, "
                     "{ count = 'deaths', different = true, at_least = 2, over = 'all_runs' }] }] }"};
    EXPECT_FALSE(career.earns({{"kills", "enemies/other", 5}}, "easy"));
    EXPECT_FALSE(career.earns({{"kills", "enemies/other", 5}, {"captures", "", 1}}, "hard"));
    EXPECT_FALSE(career.earns({{"kills", "enemies/dummy", 5}, {"deaths", "enemies/dummy", 2}}, "hard"));
    EXPECT_TRUE(career.earns({{"deaths", "enemies/other", 1}}, "hard"));
}

TEST(Achievements, InvalidConditionsAreRejected) {
    const auto problem = [](const std::string& lines) {
        const std::vector<std::string> problems =
            problems_in("[achievements.a]\nname = 'A'\ndescription = 'B'\n" + lines);
        return problems.empty() ? "" : problems.front();
    };
    EXPECT_THAT(problem("goal = {}"), testing::HasSubstr("needs just one of"));
    EXPECT_THAT(problem("goal = { count = 'kills', of = 'weapons/zap' }"),
                testing::HasSubstr("not something that kills is counted by"));
    EXPECT_THAT(problem("goal = { count = 'kills', of = 'enemy/dummy' }"),
                testing::HasSubstr("expected one of enemies, weapons"));
    EXPECT_THAT(problem("goal = { stage = 'arena', all = [{ count = 'runs' }] }"),
                testing::HasSubstr("put them in each of its parts"));
    EXPECT_THAT(problem("goal = { count = 'runs' }\nunlocks = ['characters/hero']"),
                testing::HasSubstr("cannot be locked"));
}

TEST(Achievements, TheGameHasSixtyAndEachOfTheFirstFiveRunsUnlocksSomethingHoweverItGoes) {
    const Content& content = shipped_content();
    EXPECT_GE(content.achievements.size(), 60);
    for (int runs = 1; runs <= 5; ++runs) {
        const auto own = std::ranges::find_if(content.achievements.defs, [&](const AchievementDef& def) {
            return def.goal.count == Measure::runs && def.goal.over == Scope::all_runs && def.goal.least() == runs &&
                   !def.unlocks.empty();
        });
        ASSERT_NE(own, content.achievements.defs.end()) << runs;
        EXPECT_EQ(std::ranges::count_if(
                      content.achievements.defs,
                      [&](const AchievementDef& def) { return std::ranges::count(def.unlocks, own->unlocks[0]) > 0; }),
                  1)
            << "something else could unlock it sooner";
    }
}

TEST(Unlocks, WhatIsLockedIsNeverOfferedAndWhatWasUnlockedStaysSo) {
    Careering career{"{ count = 'runs' }"};
    const auto offers_the_ring = [&](const Content& content) {
        Scenario run{content,
                     equipped({Id<StageDef>::at(0), {Id<CharacterDef>::at(0)}}, career.profile.career(), content)};
        run.earn(50);
        return std::ranges::count(run.state.offer.cards, run.gift("ring")) > 0;
    };
    EXPECT_FALSE(offers_the_ring(career.content));
    career.earns({});
    EXPECT_TRUE(offers_the_ring(career.content));
    Content renamed = career.content;
    renamed.achievements.ids = {"another"};
    EXPECT_TRUE(offers_the_ring(renamed));
}

TEST(Difficulties, ApplyModifiersAndMultiplyRewardsEvenWithAssist) {
    const Content content = test_content(careers);
    Scenario run{content,
                 {.stage = Id<StageDef>::at(0),
                  .characters = {Id<CharacterDef>::at(0)},
                  .difficulty = content.difficulties.find("hard"),
                  .assist = true}};
    EXPECT_EQ(run.health(run.spawn("dummy", {5, 0})), 300);
    run.harm(20);
    run.run_for(60);
    EXPECT_EQ(run.player().health, 90);
    const RunRecord record = record_of({content, {}, run.state, {}});
    EXPECT_THAT(record.score_parts, testing::FieldsAre(0, 6000, 0, 0, 0, 6000));
    EXPECT_EQ(record.coins, 16);
    EXPECT_FALSE(record.practice);
}

TEST(MetaUpgrades, AreBoughtRankByRankAndRefundedAtThePricePaid) {
    Careering career;
    const auto buy = [&] { return career.profile.buy(career.content.keepsakes.find("charm"), career.content); };
    career.earns({}, "easy", 39);
    EXPECT_TRUE(buy());
    EXPECT_FALSE(buy()) << "29 coins are left";
    career.earns({}, "easy", 100);
    EXPECT_TRUE(buy());
    EXPECT_FALSE(buy()) << "it has two ranks";
    Scenario run{career.content,
                 equipped({Id<StageDef>::at(0), {Id<CharacterDef>::at(0)}}, career.profile.career(), career.content)};
    EXPECT_EQ(run.player().health, 110);

    career.content.keepsakes.defs[0].prices = {1};
    EXPECT_EQ(rank_of(Id<KeepsakeDef>::at(0), career.profile.career(), career.content), 1);
    career.profile.refund();
    EXPECT_EQ(career.profile.career().coins, 139);
}

TEST(Profiles, FinalizeARunOnceAndPracticeEarnsNothing) {
    Careering career{"{ count = 'runs', over = 'all_runs', at_least = 2 }"};
    career.earns({}, "easy", 5);
    career.runs = 0;
    EXPECT_FALSE(career.earns({}, "easy", 5));
    career.profile.suspend({.run = {1}, .coins = 5}, "late", {}, career.content);
    const std::vector<Count> counts{{.measure = "runs", .sum = 1}};
    EXPECT_THAT(
        career.profile
            .settle({.run = {9}, .practice = true, .outcome = Ending::victory}, counts, career.content, career.content)
            .achievements,
        IsEmpty());
    EXPECT_EQ(career.profile.history().size(), 2);
    EXPECT_EQ(career.profile.career().coins, 5);
}

TEST(Profiles, ListTwoHundredRunsAndKeepTwentyReplaysAndAnyThatAreKept) {
    Careering career;
    career.earns({});
    career.profile.tidy_up();
    career.profile.keep_replay({1}, true);
    for (int i = 0; i < 205; ++i) career.earns({});
    career.profile.tidy_up();

    const std::vector<RunRecord> history = career.profile.history();
    ASSERT_EQ(history.size(), 201);
    EXPECT_EQ(history[199].run.bits, 7);
    EXPECT_EQ(career.folder.read(history[19].replay), tiny_replay({.run = history[19].run, .outcome = Ending::defeat}));
    EXPECT_EQ(history[20].replay, "");
    EXPECT_EQ(career.folder.read(history.back().replay), tiny_replay({.run = {1}, .outcome = Ending::defeat}));
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator{career.folder.path / "replays"}, {}), 21);
}

TEST(Profiles, AreBackedUpInFullAndVacuumedAfterALongReplay) {
    Careering career;
    career.profile.suspend({.run = {1}}, "start", std::vector(20, std::string(1 << 20, 'x')), career.content);
    career.profile.tidy_up();
    EXPECT_TRUE(career.folder.read("profile.backup.db") == career.folder.read("profile.db"));
    career.profile.discard(career.profile.suspended().at(0));
    career.profile.tidy_up();
    for (const char* name : {"profile.db", "profile.backup.db"})
        EXPECT_LT(std::filesystem::file_size(career.folder.path / name), 1 << 20);
}

TEST(Profiles, KeepRowsForRemovedContentAndNeverTreatIdsAsSql) {
    Careering career{"{ count = 'runs' }"};
    career.earns({{"kills", "enemies/'); DROP TABLE runs; --", 3}}, "easy", 10);
    career.profile.buy(Id<KeepsakeDef>::at(0), career.content);
    career.content = test_content();
    career.earns({});
    const Career kept = career.profile.career();
    EXPECT_THAT(kept.achievements, ElementsAre("feat"));
    EXPECT_THAT(kept.unlocks, ElementsAre("items/ring"));
    EXPECT_EQ(kept.keepsakes.at("charm"), 1);
    EXPECT_EQ(counted({.count = Measure::kills, .different = true}, kept.counts, career.content), 1);
}

TEST(Profiles, AreCopiedAndThenMigratedAtomically) {
    Careering career;
    career.earns({}, "easy", 5);
    std::vector<std::string_view> schema(profile_schema().begin(), profile_schema().end());
    schema.emplace_back("UPDATE runs SET coins = 2 * coins; nonsense");
    const std::string before = career.folder.read("profile.db");
    EXPECT_NE(refusal_of([&] { open_profile(career.folder.path, schema); }), "");
    EXPECT_EQ(career.folder.read("profile.db"), before);

    schema.back() = "UPDATE runs SET coins = 2 * coins";
    for (int opening = 0; opening < 2; ++opening)
        EXPECT_EQ(open_profile(career.folder.path, schema).number("SELECT coins FROM runs"), 10);
    EXPECT_EQ(career.folder.read("profile.v" + std::to_string(schema.size() - 1) + ".db"), before);
    EXPECT_THAT(refusal_of([&] { Profile{career.folder.path}; }), testing::HasSubstr("newer release"));
}

} // namespace
} // namespace totality
