#include "client/ui/gallery_entries.h"
#include "game/screens/notice_screen.h"
#include "game/screens/rewards_screen.h"
#include "game/test_game.h"
#include "schema/type.h"

#include <iterator>
#include <sstream>

namespace totality {
namespace {

constexpr const char* short_progression = R"(
[stages.arena]
goal = { kind = "eclipse", totality = 10, boss = "dummy" }
[enemies.dummy]
speed = 30
touch_damage = 999
[characters.other]
extends = "hero"
[achievements.first]
name = "First"
description = "Finish a run."
goal = { count = "runs" }
unlocks = ["characters/other"]
coins = 50
[keepsakes.charm]
name = "Charm"
prices = [40]
modifiers = [{ stat = "health", add = 5 }]
)";

/// The game with a profile and a settings file.
struct GameWithProfile : TestGame {
    explicit GameWithProfile(const std::string& toml = short_progression) : TestGame(test_content(toml)) { open(); }

    void open() {
        app.reset();
        const auto [settings, error] = load_user_settings(folder.path / "settings.toml");
        launch({.settings = settings,
                .settings_error = error,
                .user_paths = {folder.path, folder.path / "settings.toml"}});
    }

    void begin() {
        choose("Begin");
        click_control(0);
    }

    void play_to_results(const Input& input = {}) {
        for (int i = 0; i < 600 && screen() != "results"; ++i) frame(input);
    }
};

TEST(BetweenRuns, ClosingSuspendsAndContinueComesBackPausedAtThatTickWithTheRunsOwnContent) {
    GameWithProfile game;
    game.begin();
    for (int i = 0; i < 12; ++i) game.frame({.move = {1, 0}});
    const Hash left = state_hash(game.app->session().run().state());
    game.app->close();

    game.app.reset();
    game.content = test_content("[characters.hero]\nstats = { health = 1 }");
    game.open();
    game.choose("Continue");
    EXPECT_EQ(game.screen(), "pause");
    EXPECT_EQ(state_hash(game.app->session().run().state()), left);

    game.choose("Resume");
    game.play_to_results();
    game.choose("Continue");
    EXPECT_EQ(game.app->render_scene().content.get(), &game.content);
    EXPECT_EQ(game.profile().runs.at(0).killed_by, "dummy");
}

TEST(BetweenRuns, SavingAndQuittingSavesOnlyOnce) {
    GameWithProfile game;
    game.begin();
    game.frame({.menu = {.back = true}});
    game.choose("Save, and quit the game");
    ASSERT_TRUE(game.app->wants_to_quit());

    Profile profile{game.folder.path};
    ASSERT_EQ(profile.suspended_runs().size(), 1);
    profile.discard(profile.suspended_runs().at(0));
    EXPECT_NO_THROW(game.app->close());
    EXPECT_TRUE(profile.suspended_runs().empty());
}

TEST(BetweenRuns, WhatARunDiscoversPersistsAndItsCountersDoNot) {
    GameWithProfile game{
        "[enemies.dummy]\nspeed = 30\nhealth = 1\n[enemies.reaper]\nname = 'Reaper'\nhealth = 1e9\nspeed = 30\n"
        "touch_damage = 999\n[weapons.zap]\nmotion = 'aura'\nlevels = [{ damage = 9, area = 3, cooldown = 0.1 }]\n"
        "[stages.arena.director]\nevents = [{ at = 1, enemy = 'dummy' }, { at = 8, enemy = 'reaper' }]"};
    const auto enemies_known = [&] {
        return std::ranges::count(gallery_entries(CollectionTab::enemies, game.profile().meta_progress, game.content),
                                  true, &GalleryEntry::unlocked);
    };
    EXPECT_EQ(enemies_known(), 0);
    game.begin();
    game.play_to_results({.fire = true});
    EXPECT_EQ(game.view().kills, 1);
    game.choose("Continue");
    game.choose("Play again");
    EXPECT_EQ(game.view().kills, 0);
    game.open();
    EXPECT_EQ(enemies_known(), 2);
}

TEST(BetweenRuns, ADeathGivesRewardsAndAReplayAndAMetaUpgradeAppliesToTheNextRun) {
    GameWithProfile game;
    game.choose("Begin");
    game.click_control(1);
    ASSERT_EQ(game.screen(), "characters") << "the second is locked";
    game.click_control(0);
    game.play_to_results();
    const Tick length = game.view().now;
    game.choose("Continue");
    EXPECT_THAT(game.top_as<RewardsScreen>().rewards().achievements, testing::ElementsAre("first"));

    game.choose("Watch replay");
    game.choose("Pause");
    game.choose("Seek");
    EXPECT_NEAR(game.view().now.count, length.count / 2.0, 1);
    game.choose("Speed");
    game.choose("Pause");
    EXPECT_NEAR(game.view().now.count, length.count / 2.0 + 12, 2);
    game.choose("Leave");

    game.choose("Upgrades");
    game.choose("Charm");
    game.choose("Back");
    game.choose("Play again");
    EXPECT_EQ(game.view().players.front().max_health, 105);

    game.play_to_results();
    game.choose("Continue");
    Profile{game.folder.path}.refund();
    game.choose("Play again");
    EXPECT_EQ(game.view().players.front().max_health, 100) << "another window has refunded it";
}

TEST(BetweenRuns, AVictoryIsFinalizedOnlyAfterThePlayerChoosesWhetherToContinue) {
    GameWithProfile game{
        "[stages.arena]\ngoal = { kind = 'eclipse', totality = 10, boss = 'dummy' }\n[weapons.zap]\nmotion = "
        "'aura'\nlevels = [{ damage = 999, area = 40 }]"};
    game.begin();
    game.play_to_results({.fire = true});
    game.open(); // without `close`, as after a crash
    game.choose("Continue");
    game.play_to_results();
    game.choose("Go on, endlessly");
    game.frame({.menu = {.back = true}});
    game.choose("Abandon the run");
    game.choose("Abandon it");
    EXPECT_EQ(game.profile().runs.size(), 1);
    EXPECT_EQ(game.profile().runs.at(0).outcome, RunStatus::victory);
}

TEST(BetweenRuns, ANewRunLeavesASuspendedOneToBeContinuedFromTheHistory) {
    GameWithProfile game;
    for (int run = 0; run < 2; ++run) {
        game.begin();
        game.frame({.menu = {.back = true}});
        game.choose("Save, and go to the title");
    }
    const RunId first = game.profile().runs.at(1).run;
    game.choose("Records");
    game.choose("History");
    game.choose("Continue", 1);
    EXPECT_EQ(game.app->session().run().id(), first);
}

TEST(BetweenRuns, AnOldFileOfARunBecomesAnotherSaveAndAbandoningItForfeitsNothing) {
    GameWithProfile game{"[stages.arena]\nname = 'Quiet'"};
    game.begin();
    game.folder.write("old.run", serialize_snapshot(snapshot_of(game.app->session().run(),
                                                                pack_bot_party(new_bot_party_state({}, 1, 1))),
                                                    serialize_content(game.content)));
    for (int i = 0; i < 12; ++i) game.frame({.move = {1, 0}});
    const Tick furthest = game.view().now;
    game.app->close();
    game.launch({.user_paths = {game.folder.path}, .resume = game.folder.path / "old.run"});
    game.app->close();

    game.open();
    ASSERT_EQ(game.profile().runs.size(), 2);
    game.choose("Records");
    game.choose("History");
    game.choose("Continue", 1);
    EXPECT_LT(game.view().now, furthest);
    game.choose("Abandon the run");
    EXPECT_THAT(game.top_as<NoticeScreen>().text(), testing::HasSubstr("has got further"));
    game.choose("Abandon it");
    EXPECT_TRUE(game.top_as<RewardsScreen>().rewards().deferred);
    game.choose("Title");
    ASSERT_EQ(game.profile().runs.size(), 1);
    EXPECT_FALSE(game.profile().runs.front().finalized);
    game.choose("Continue");
    EXPECT_EQ(game.view().now, furthest);
}

TEST(BetweenRuns, ARunAbandonedImmediatelyIsListedAndEarnsNoAchievement) {
    GameWithProfile game;
    game.begin();
    game.frame({.menu = {.back = true}});
    game.choose("Abandon the run");
    game.choose("Abandon it");
    EXPECT_EQ(game.profile().runs.at(0).outcome, RunStatus::abandoned);
    EXPECT_THAT(game.profile().meta_progress.achievements, testing::IsEmpty());
}

TEST(BetweenRuns, ThePlayerTakesOverARunThatABotSuspended) {
    GameWithProfile game;
    const totality::Run run{game.content, {Id<StageDef>::at(0), {Id<CharacterDef>::at(0)}}};
    game.folder.write("run",
                      serialize_snapshot(snapshot_of(run, pack_bot_party(new_bot_party_state(Skill::idle, 1, 1))),
                                         serialize_content(game.content)));
    game.launch({.run_config = run.state().config, .resume = game.folder.path / "run"});
    game.choose("Resume");
    EXPECT_TRUE(game.app->in_control());
}

TEST(BetweenRuns, NoKeyOfTheSettingsGoesMissing) {
    std::istringstream released_keys{
        "quality full_screen vsync frame_cap camera orthographic volume music effects auto_aim auto_fire click_to_move "
        "touch look_speed invert_look dead_zone rumble text_size effect_opacity shake flashes numbers color_blind "
        "lessons assist mods swap_sticks bind_up bind_down bind_left bind_right bind_fire bind_ability bind_potion "
        "bind_camera bind_pause bind_full_screen bind_choose bind_back bind_reroll bind_skip bind_banish bind_card_1 "
        "bind_card_2 bind_card_3 bind_card_4 bind_card_5 bind_mark name relay follow_bosses reduce_motion abilities "
        "handicaps language"};
    std::vector<std::string> keys;
    for (const Field& field : std::get<shape::Record>(type_of<Settings>().shape).fields) keys.emplace_back(field.key);
    EXPECT_THAT(keys, testing::UnorderedElementsAreArray(std::istream_iterator<std::string>{released_keys}, {}));
}

TEST(BetweenRuns, TheSettingsOfEveryVersionAreRead) {
    int versions = 0;
    for (const auto& version : std::filesystem::directory_iterator(samples_folder())) {
        EXPECT_EQ(load_user_settings(version.path() / "settings.toml").settings,
                  (Settings{.camera = CameraKind::shoulder,
                            .orthographic = true,
                            .volume = 50,
                            .shake = 0,
                            .damage_numbers = false,
                            .assist = true,
                            .bindings = {.ability = {"F", "", "b"}}}));
        ++versions;
    }
    EXPECT_GT(versions, 0);
}

TEST(BetweenRuns, ASettingsErrorIsShownOnScreenAndTheFileIsUnchanged) {
    const std::string invalid = "shake = 0\nvolume = 'loud'\n";
    GameWithProfile game;
    game.folder.write("settings.toml", invalid);
    game.open();
    ASSERT_EQ(game.screen(), "notice");
    EXPECT_THAT(game.top_as<NoticeScreen>().text(), testing::HasSubstr("settings.toml:2"));
    EXPECT_EQ(game.app->settings(), Settings{});
    game.choose("Back");
    EXPECT_EQ(game.screen(), "title");
    game.frame({.fullscreen = true});
    game.app->close();
    EXPECT_EQ(game.folder.read("settings.toml"), invalid);
}

TEST(BetweenRuns, OptionsAreSavedAndResetNeedsConfirmation) {
    GameWithProfile game;
    game.begin();
    game.play_to_results();
    game.open();
    game.choose("Options");
    game.choose("Comfort");
    game.choose("Screen shake");
    game.choose("Erase all progress");
    EXPECT_GT(game.profile().meta_progress.coins, 0);
    game.choose("Erase them");
    game.open();
    EXPECT_EQ(game.profile().meta_progress.coins, 0);
    EXPECT_EQ(game.app->settings().shake, 0);
}

TEST(BetweenRuns, ADamagedProfileIsMovedOnlyAfterConfirmationAndItsBackupIsOffered) {
    GameWithProfile game;
    game.begin();
    game.play_to_results();
    game.app.reset();
    game.folder.write("profile.db", "scribble");
    game.open();
    EXPECT_EQ(game.folder.read("profile.db"), "scribble");
    game.choose("Use the backup");
    EXPECT_EQ(game.screen(), "title");
    EXPECT_THAT(game.profile().meta_progress.achievements, testing::ElementsAre("first"));
    EXPECT_EQ(game.folder.read("profile.aside.1.db"), "scribble");
}

TEST(BetweenRuns, IfNoProfileCanBeCreatedTheGameWarnsAndContinues) {
    GameWithProfile game;
    game.folder.write("file", "");
    game.launch({.user_paths = {game.folder.path / "file" / "in"}});
    game.frame();
    EXPECT_THAT(game.services().toast.text, testing::HasSubstr("nothing will be saved"));
    game.begin();
    game.play_to_results();
    game.choose("Continue");
    EXPECT_EQ(game.screen(), "rewards");
}

} // namespace
} // namespace totality
