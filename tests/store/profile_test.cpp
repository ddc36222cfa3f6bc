#include "runner/run_stats.h"
#include "store/profile.h"
#include "store/profile_file.h"
#include "support/scenario.h"
#include "support/test_folder.h"
#include "support/tiny_replay.h"

namespace totality {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

constexpr const char* meta_progress_toml = R"(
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

struct ProfileFixture {
    explicit ProfileFixture(const std::string& goal = "{ count = 'laps' }")
        : content(test_content(meta_progress_toml +
                               ("[achievements.feat]\nname = 'Feat'\ndescription = 'Do it.'\nunlocks = "
                                "['items/ring']\ncoins = 7\ngoal = " +
                                goal))) {}

    /// Finalizes a run with these counters, and returns whether it earned the achievement.
    bool earns(std::vector<std::tuple<std::string, std::string, int>> stats, const std::string& difficulty = "easy",
               int coins = 0) {
        stats.emplace_back("runs", "", 1);
        std::vector<StatCounter> counts;
        counts.reserve(stats.size());
        for (const auto& [stat, subject, sum] : stats)
            counts.push_back({"arena", "hero", difficulty, stat, subject, sum, sum});
        const RunRecord record{.run = {++runs}, .outcome = RunStatus::defeat, .coins = coins};
        return !profile.finalize_run(record, counts, content, content, {tiny_replay(record)}).achievements.empty();
    }

    TestFolder folder;
    Content content;
    Profile profile{folder.path};
    int runs = 0;
};

TEST(Achievements, CountWithinOneRunOrOverAll) {
    ProfileFixture one{"{ count = 'kills', at_least = 10 }"};
    ProfileFixture all{"{ count = 'kills', at_least = 10, over = 'all_runs' }"};
    for (ProfileFixture* each : {&one, &all}) EXPECT_FALSE(each->earns({{"kills", "", 6}}));
    EXPECT_FALSE(one.earns({{"kills", "", 4}}));
    EXPECT_THAT(achievement_progress(one.content.achievements.defs[0].goal, one.profile.meta_progress(), one.content),
                testing::FieldsAre(6, 10));
    EXPECT_TRUE(all.earns({{"kills", "", 4}}));
    EXPECT_TRUE(one.earns({{"kills", "", 10}}));
    EXPECT_FALSE(one.earns({{"kills", "", 10}})) << "it is earned once";
    EXPECT_EQ(one.profile.meta_progress().coins, 7);
}

TEST(Achievements, ComposeWithAllAnyBoundsSubjectsAndDifficulty) {
    ProfileFixture fixture{
        "{ all = [{ count = 'captures', at_most = 0, difficulty = 'hard' }, { any = [{ count = 'kills', "
        "of = 'enemies/other', at_least = 5 }, "
        "{ count = 'deaths', different = true, at_least = 2, over = 'all_runs' }] }] }"};
    EXPECT_FALSE(fixture.earns({{"kills", "enemies/other", 5}}, "easy"));
    EXPECT_FALSE(fixture.earns({{"kills", "enemies/other", 5}, {"captures", "", 1}}, "hard"));
    EXPECT_FALSE(fixture.earns({{"kills", "enemies/dummy", 5}, {"deaths", "enemies/dummy", 2}}, "hard"));
    EXPECT_TRUE(fixture.earns({{"deaths", "enemies/other", 1}}, "hard"));
}

TEST(Achievements, OneThatComesAfterAnotherWaitsForALaterRun) {
    ProfileFixture fixture{"{ count = 'runs' }\nafter = ['lead']\n[achievements.lead]\nname = 'Lead'\ndescription = "
                           "'First.'\ngoal = { count = 'kills' }"};
    const auto earned = [&] { return fixture.profile.meta_progress().achievements; };
    EXPECT_FALSE(fixture.earns({}));
    EXPECT_THAT(next_unlocks(fixture.profile.meta_progress(), fixture.content), IsEmpty());
    fixture.earns({{"kills", "", 1}});
    EXPECT_THAT(earned(), ElementsAre("lead"));
    EXPECT_THAT(next_unlocks(fixture.profile.meta_progress(), fixture.content), testing::SizeIs(1));
    fixture.earns({});
    EXPECT_THAT(earned(), ElementsAre("feat", "lead"));
}

TEST(Achievements, InvalidConditionsAreRejected) {
    const auto first_error = [](const std::string& lines) {
        const std::vector<std::string> errors = errors_in("[achievements.a]\nname = 'A'\ndescription = 'B'\n" + lines);
        return errors.empty() ? "" : errors.front();
    };
    EXPECT_THAT(first_error("goal = {}"), testing::HasSubstr("needs just one of"));
    EXPECT_THAT(first_error("goal = { count = 'kills', of = 'weapons/zap' }"),
                testing::HasSubstr("not something that kills is counted by"));
    EXPECT_THAT(first_error("goal = { count = 'kills', of = 'enemy/dummy' }"),
                testing::HasSubstr("expected one of enemies, weapons"));
    EXPECT_THAT(first_error("goal = { stage = 'arena', all = [{ count = 'runs' }] }"),
                testing::HasSubstr("put them in each of its parts"));
    EXPECT_THAT(first_error("goal = { count = 'runs' }\nunlocks = ['characters/hero']"),
                testing::HasSubstr("cannot be locked"));
}

TEST(Achievements, TheGameHasSixtyAndEachOfTheFirstFiveRunsUnlocksSomethingHoweverItGoes) {
    const Content& content = shipped_content();
    EXPECT_GE(content.achievements.size(), 60);
    for (int runs = 1; runs <= 5; ++runs) {
        const auto own = std::ranges::find_if(content.achievements.defs, [&](const AchievementDef& def) {
            return def.goal.count == TrackedStat::runs && def.goal.over == AchievementScope::all_runs &&
                   def.goal.min_value() == runs && !def.unlocks.empty();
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
    ProfileFixture fixture{"{ count = 'runs' }"};
    const auto offers_the_ring = [&](const Content& content) {
        Scenario run{content, apply_meta_progress({Id<StageDef>::at(0), {Id<CharacterDef>::at(0)}},
                                                  fixture.profile.meta_progress(), content)};
        run.add_xp(50);
        return std::ranges::count(run.state.offers[0].cards, run.grantable("ring")) > 0;
    };
    EXPECT_FALSE(offers_the_ring(fixture.content));
    fixture.earns({});
    EXPECT_TRUE(offers_the_ring(fixture.content));
    Content renamed = fixture.content;
    renamed.achievements.ids = {"another"};
    EXPECT_TRUE(offers_the_ring(renamed));
}

TEST(Difficulties, ApplyModifiersAndMultiplyRewardsEvenWithAssist) {
    const Content content = test_content(meta_progress_toml);
    Scenario run{content,
                 {.stage = Id<StageDef>::at(0),
                  .characters = {Id<CharacterDef>::at(0)},
                  .difficulty = content.difficulties.find("hard"),
                  .assist = true}};
    EXPECT_EQ(run.health(run.spawn("dummy", {5, 0})), 300);
    run.damage_player(20);
    run.run_for(60);
    EXPECT_EQ(run.player().health, 90);
    const RunRecord record = make_run_record({content, {}, run.state, {}});
    EXPECT_THAT(record.score_parts, testing::FieldsAre(0, 6000, 0, 0, 0, 6000));
    EXPECT_EQ(record.coins, 16);
    EXPECT_FALSE(record.practice);
}

TEST(MetaUpgrades, AreNotBoughtAtAPriceThatWasNotShown) {
    ProfileFixture fixture;
    const Id<MetaUpgradeDef> charm = fixture.content.meta_upgrades.find("charm");
    fixture.earns({}, "easy", 1000);
    EXPECT_TRUE(fixture.profile.buy(charm, fixture.content, 10));
    EXPECT_FALSE(fixture.profile.buy(charm, fixture.content, 10));
    EXPECT_THAT(fixture.profile.take_notice().text(), testing::HasSubstr("another window"));
    EXPECT_EQ(fixture.profile.meta_progress().spent, 10);
}

TEST(MetaUpgrades, AreBoughtRankByRankAndRefundedAtThePricePaid) {
    ProfileFixture fixture;
    const auto buy = [&] { return fixture.profile.buy(fixture.content.meta_upgrades.find("charm"), fixture.content); };
    fixture.earns({}, "easy", 39);
    EXPECT_TRUE(buy());
    EXPECT_FALSE(buy()) << "29 coins are left";
    fixture.earns({}, "easy", 100);
    EXPECT_TRUE(buy());
    EXPECT_FALSE(buy()) << "it has two ranks";
    Scenario run{fixture.content, apply_meta_progress({Id<StageDef>::at(0), {Id<CharacterDef>::at(0)}},
                                                      fixture.profile.meta_progress(), fixture.content)};
    EXPECT_EQ(run.player().health, 110);

    fixture.content.meta_upgrades.defs[0].prices = {1};
    EXPECT_EQ(meta_upgrade_rank(Id<MetaUpgradeDef>::at(0), fixture.profile.meta_progress(), fixture.content), 1);
    fixture.profile.refund();
    EXPECT_EQ(fixture.profile.meta_progress().coins, 139);
}

TEST(Profiles, FinalizeARunOnceAndPracticeEarnsNothing) {
    ProfileFixture fixture{"{ count = 'runs', over = 'all_runs', at_least = 2 }"};
    fixture.earns({}, "easy", 5);
    fixture.runs = 0;
    EXPECT_FALSE(fixture.earns({}, "easy", 5));
    fixture.profile.suspend({.run = {1}, .coins = 5}, "late", {}, fixture.content);
    const std::vector<StatCounter> counts{{.stat = "runs", .sum = 1}};
    EXPECT_THAT(fixture.profile
                    .finalize_run({.run = {9}, .practice = true, .outcome = RunStatus::victory}, counts,
                                  fixture.content, fixture.content)
                    .achievements,
                IsEmpty());
    EXPECT_EQ(fixture.profile.history().size(), 2);
    EXPECT_EQ(fixture.profile.meta_progress().coins, 5);
}

TEST(Profiles, ListTwoHundredRunsAndKeepTwentyReplaysAndAnyThatAreKept) {
    ProfileFixture fixture;
    fixture.earns({});
    fixture.profile.run_maintenance();
    fixture.profile.keep_replay({1}, true);
    for (int i = 0; i < 205; ++i) fixture.earns({});
    fixture.profile.run_maintenance();

    const std::vector<RunRecord> history = fixture.profile.history();
    ASSERT_EQ(history.size(), 201);
    EXPECT_EQ(history[199].run.bits, 7);
    EXPECT_EQ(fixture.folder.read(history[19].replay),
              tiny_replay({.run = history[19].run, .outcome = RunStatus::defeat}));
    EXPECT_EQ(history[20].replay, "");
    EXPECT_EQ(fixture.folder.read(history.back().replay), tiny_replay({.run = {1}, .outcome = RunStatus::defeat}));
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator{fixture.folder.path / "replays"}, {}), 21);
}

TEST(Profiles, AreBackedUpInFullAndVacuumedAfterALongReplay) {
    ProfileFixture fixture;
    fixture.profile.suspend({.run = {1}}, "start", std::vector(20, std::string(1 << 20, 'x')), fixture.content);
    fixture.profile.run_maintenance();
    EXPECT_TRUE(fixture.folder.read("profile.backup.db") == fixture.folder.read("profile.db"));
    fixture.profile.discard(fixture.profile.suspended_runs().at(0));
    fixture.profile.run_maintenance();
    for (const char* name : {"profile.db", "profile.backup.db"})
        EXPECT_LT(std::filesystem::file_size(fixture.folder.path / name), 1 << 20);
}

TEST(Profiles, KeepRowsForRemovedContentAndNeverTreatIdsAsSql) {
    ProfileFixture fixture{"{ count = 'runs' }"};
    fixture.earns({{"kills", "enemies/'); DROP TABLE runs; --", 3}}, "easy", 10);
    fixture.profile.buy(Id<MetaUpgradeDef>::at(0), fixture.content);
    fixture.content = test_content();
    fixture.earns({});
    const MetaProgress kept = fixture.profile.meta_progress();
    EXPECT_THAT(kept.achievements, ElementsAre("feat"));
    EXPECT_THAT(kept.unlocks, ElementsAre("items/ring"));
    EXPECT_EQ(kept.meta_upgrades.at("charm"), 1);
    EXPECT_EQ(counter_total({.count = TrackedStat::kills, .different = true}, kept.counters, fixture.content), 1);
}

TEST(Profiles, AreCopiedAndThenMigratedAtomically) {
    ProfileFixture fixture;
    fixture.earns({}, "easy", 5);
    std::vector<std::string_view> schema(profile_schema().begin(), profile_schema().end());
    schema.emplace_back("UPDATE runs SET coins = 2 * coins; nonsense");
    const std::string before = fixture.folder.read("profile.db");
    EXPECT_NE(thrown_message_of([&] { open_profile(fixture.folder.path, schema); }), "");
    EXPECT_EQ(fixture.folder.read("profile.db"), before);

    schema.back() = "UPDATE runs SET coins = 2 * coins";
    for (int opening = 0; opening < 2; ++opening)
        EXPECT_EQ(open_profile(fixture.folder.path, schema).query_int("SELECT coins FROM runs"), 10);
    EXPECT_EQ(fixture.folder.read("profile.v" + std::to_string(schema.size() - 1) + ".db"), before);
    EXPECT_THAT(thrown_message_of([&] { Profile{fixture.folder.path}; }), testing::HasSubstr("newer release"));
}

} // namespace
} // namespace totality
