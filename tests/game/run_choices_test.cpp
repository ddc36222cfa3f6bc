/// Tests, through the screens, the ways to begin a run: with options, as a challenge, a daily, a friend's or a
/// replay's.
#include "game/screens/challenges_screen.h"
#include "game/screens/stage_select_screen.h"
#include "game/test_game.h"
#include "runner/run_stats.h"
#include "runner/shared_runs.h"

namespace totality {
namespace {

constexpr const char* game_with_choices = R"(
[rules.test]
difficulty = "easy"
daily = { stages = ["arena"], handicaps = ["frail"] }
[stages.arena]
goal = { kind = "eclipse", totality = 10, boss = "dummy" }
[enemies.dummy]
speed = 30
touch_damage = 999
[difficulties.easy]
name = "Easy"
[difficulties.hard]
name = "Hard"
order = 200
[handicaps.frail]
name = "Frail"
modifiers = [{ stat = "health", multiply = 0.5 }]
[abilities.mend]
name = "Mend"
character = "hero"
effects = [{ kind = "heal", amount = 20 }]
[keepsakes.lunch]
name = "Lunch"
prices = [40]
one_run = true
modifiers = [{ stat = "health", add = 5 }]
[challenges.trial]
name = "Trial"
stage = "arena"
character = "hero"
triggers = [{ on = "timer", cooldown = 2, do = ["win"] }]
[achievements.first]
name = "First"
description = "Finish a run."
goal = { count = "runs" }
unlocks = ["abilities/mend"]
coins = 50
)";

struct GameWithChoices : TestGame {
    GameWithChoices() : TestGame(test_content(game_with_choices)) {
        launch({.user_paths = {folder.path, folder.path / "settings.toml"}});
    }

    const RunConfig& config() const { return app->session().run().state().config; }
    void choose_hero() {
        choose("Begin");
        click_control(0);
    }
    void play_to_rewards() {
        for (int i = 0; i < 600 && screen() != "results"; ++i) frame();
        choose(view().mode.can_continue ? "End the run" : "Continue");
    }
    void play_a_run() {
        choose_hero();
        click_control(0);
        play_to_rewards();
    }
    void go_to_title() {
        for (int i = 0; i < 50 && screen() != "title"; ++i) frame({.menu = {.back = true}});
    }
    std::int64_t total(TrackedStat stat) const {
        return counter_total({.count = stat}, profile().meta_progress.counters, content);
    }
};

TEST(RunChoices, AnEarnedAbilityAHandicapAndATypedSeedReachTheRunAndARestartKeepsThem) {
    GameWithChoices game;
    game.play_a_run();
    game.go_to_title();
    game.choose_hero();
    ASSERT_EQ(game.screen(), "abilities");
    game.choose("Mend");
    game.choose("Handicaps");
    game.choose("Frail");
    game.choose("Back");
    game.choose("Seed");
    game.frame({.text = " 4711 "});
    game.choose("Done");
    game.click_control(0);
    for (int attempt = 0; attempt < 2; ++attempt) {
        EXPECT_EQ(game.config().seed, 4711);
        EXPECT_EQ(game.app->session().run().owner().stats.health, 50);
        EXPECT_TRUE(game.app->session().run().owner().build.has(Id<AbilityDef>::at(0)));
        for (int i = 0; i < 20; ++i) game.frame();
        game.frame({.menu = {.back = true}});
        game.choose("Restart");
        game.choose("Start again");
        EXPECT_LT(game.view().now, ticks(0.5F));
    }
}

TEST(RunChoices, AProvisionLastsOneRunAndIsNotSpentOnADaily) {
    GameWithChoices game;
    game.play_a_run();
    game.choose("Upgrades");
    game.choose("Lunch");
    game.go_to_title();
    game.choose("Challenges");
    game.choose("The daily run");
    EXPECT_GT(game.config().daily, 0);
    EXPECT_EQ(game.app->session().run().owner().stats.health, 50);
    game.play_to_rewards();
    EXPECT_EQ(game.total(TrackedStat::dailies), 1);
    for (const int health : {105, 100}) {
        game.go_to_title();
        game.choose_hero();
        game.click_control(0);
        game.click_control(0);
        EXPECT_EQ(game.app->session().run().owner().stats.health, health);
        game.play_to_rewards();
    }
}

TEST(RunChoices, AProvisionInASuspendedRunIsSpent) {
    GameWithChoices game;
    game.play_a_run();
    game.choose("Upgrades");
    game.choose("Lunch");
    const std::int64_t coins = game.profile().meta_progress.coins;
    game.go_to_title();
    game.choose_hero();
    game.click_control(0);
    game.click_control(0);
    game.frame({.menu = {.back = true}});
    game.choose("Save, and go to the title");
    Profile profile{game.folder.path};
    profile.refund();
    EXPECT_EQ(profile.meta_progress().coins, coins);
}

TEST(RunChoices, AfterADirectLaunchTheMenusChoicesApply) {
    GameWithChoices game;
    game.launch({.skip_title = true, .settings = {.handicaps = {"frail"}}, .user_paths = {game.folder.path}});
    choose_run(game.app->services());
    game.click_control(0);
    game.click_control(0);
    EXPECT_EQ(game.config().handicaps.size(), 1);
}

TEST(RunChoices, AWonChallengeIsRecordedAndIsNoVictoryOnItsStage) {
    GameWithChoices game;
    game.choose("Challenges");
    game.choose("Trial");
    game.choose("Play it");
    game.play_to_rewards();
    EXPECT_EQ(game.total(TrackedStat::challenges), 1);
    EXPECT_EQ(game.total(TrackedStat::victories), 0);
}

TEST(RunChoices, AFriendsCodeStartsTheirRunAndADamagedOneSaysSo) {
    GameWithChoices game;
    const std::string code = encode_run_code({Id<StageDef>::at(0), {Id<CharacterDef>::at(0)}, 99}, 500, game.content);
    offer_rival_run(game.app->services(), code.substr(1));
    EXPECT_THROW(game.index_of("Play it"), std::runtime_error);
    game.confirm();
    offer_rival_run(game.app->services(), code);
    game.choose("Play it");
    EXPECT_EQ(game.config().seed, 99);
    EXPECT_EQ(game.config().rival_score, 500);
    game.play_to_rewards();
    EXPECT_EQ(game.total(TrackedStat::runs), 0) << "it may lend what the player has not earned";
}

TEST(RunChoices, AReplayIsTakenOverAtTheMomentShownAndEarnsNothing) {
    GameWithChoices game;
    game.play_a_run();
    const std::int64_t coins = game.profile().meta_progress.coins;
    game.choose("Watch replay");
    game.choose("Pause");
    game.choose("Seek");
    const Tick moment = game.view().now;
    ASSERT_GT(moment, ticks(3));
    game.choose("Take over");
    for (int i = 0; i < 600 && game.screen() != "pause"; ++i) game.frame();
    EXPECT_EQ(game.app->session().run().now(), moment);
    EXPECT_TRUE(is_practice(game.config()));
    game.choose("Resume");
    for (int i = 0; i < 10; ++i) game.frame({.move = {1, 0}});
    EXPECT_GT(game.self().position.x, 2);
    game.play_to_rewards();
    EXPECT_EQ(game.profile().meta_progress.coins, coins);
    EXPECT_EQ(game.total(TrackedStat::runs), 1);
}

} // namespace
} // namespace totality
