#include "client/ui/collection_screen.h"
#include "client/ui/gallery_entries.h"
#include "game/app.h"
#include "schema/type.h"
#include "support/menu_routes.h"
#include "support/scenario.h"
#include "support/test_folder.h"

#include <iterator>
#include <set>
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

/// The game with a profile, driven by clicking controls chosen by action.
struct GameWithProfile {
    explicit GameWithProfile(const std::string& toml = short_progression) : content(test_content(toml)) { open(); }

    void open() {
        app.reset();
        const auto [settings, error] = load_user_settings(folder.path / "settings.toml");
        app.emplace(content, LaunchOptions{.run_config = {Id<StageDef>::at(0), {Id<CharacterDef>::at(0)}},
                                           .settings = settings,
                                           .settings_error = error,
                                           .user_paths = {folder.path, folder.path / "settings.toml"}});
    }

    void frame(const Input& input = {}) { app->update(input, {1120, 720}, 0.1F, cues); }

    void press(UiAction action, int nth = 0) {
        for (int i = 0; i < 5 && top().age < 0.5F && top().input_delay > 0; ++i) frame();
        for (const Control& control : top().controls)
            if (control.action == action && nth-- == 0)
                return frame({.pointer = {control.box.centre().x / 560, -control.box.centre().y / 360},
                              .menu = {.click = true}});
        ADD_FAILURE() << "there is no such control on the " << name_of(top().screen) << " screen";
    }

    void begin() {
        for (const UiAction action : {UiAction::open_stages, UiAction::select_stage, UiAction::select_character})
            press(action);
    }

    void play_to_results(const Input& input = {}) {
        for (int i = 0; i < 600 && top().screen != Screen::results; ++i) frame(input);
    }

    const Panel& top() const { return app->panels().top(); }
    const View& view() const { return app->render_scene().frame.view; }

    TestFolder folder;
    Content content;
    std::optional<App> app;
    std::vector<Cue> cues;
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
    game.press(UiAction::resume);
    EXPECT_EQ(game.top().screen, Screen::pause);
    EXPECT_EQ(state_hash(game.app->session().run().state()), left);

    game.press(UiAction::close);
    game.play_to_results();
    game.press(UiAction::open_rewards);
    EXPECT_EQ(game.app->render_scene().content.get(), &game.content);
    EXPECT_EQ(game.app->profile_view().runs.at(0).killed_by, "dummy");
}

TEST(BetweenRuns, SavingAndQuittingSavesOnlyOnce) {
    GameWithProfile game;
    game.begin();
    game.frame({.menu = {.back = true}});
    game.press(UiAction::save_and_quit);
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
        return std::ranges::count(
            gallery_entries(CollectionTab::enemies, game.app->profile_view().meta_progress, game.content), true,
            &GalleryEntry::unlocked);
    };
    EXPECT_EQ(enemies_known(), 0);
    game.begin();
    game.play_to_results({.fire = true});
    EXPECT_EQ(game.view().kills, 1);
    game.press(UiAction::open_rewards);
    game.press(UiAction::start);
    EXPECT_EQ(game.view().kills, 0);
    game.open();
    EXPECT_EQ(enemies_known(), 2);
}

TEST(BetweenRuns, ADeathGivesRewardsAndAReplayAndAMetaUpgradeAppliesToTheNextRun) {
    GameWithProfile game;
    game.press(UiAction::open_stages);
    game.press(UiAction::select_stage);
    game.press(UiAction::select_character, 1);
    ASSERT_EQ(game.top().screen, Screen::characters) << "the second is locked";
    game.press(UiAction::select_character);
    game.play_to_results();
    const Tick length = game.view().now;
    game.press(UiAction::open_rewards);
    EXPECT_THAT(std::get<RunRewards>(game.top().data).achievements, testing::ElementsAre("first"));

    game.press(UiAction::watch_replay);
    game.press(UiAction::toggle_replay_pause);
    game.press(UiAction::seek);
    EXPECT_NEAR(game.view().now.count, length.count / 2.0, 1);
    game.press(UiAction::change_replay_speed);
    game.press(UiAction::toggle_replay_pause);
    EXPECT_NEAR(game.view().now.count, length.count / 2.0 + 12, 2);
    game.press(UiAction::close_replay);

    game.press(UiAction::open_tab);
    game.press(UiAction::buy);
    game.press(UiAction::close);
    game.press(UiAction::start);
    EXPECT_EQ(game.view().players.front().max_health, 105);
}

TEST(BetweenRuns, AVictoryIsFinalizedOnlyAfterThePlayerChoosesWhetherToContinue) {
    GameWithProfile game{
        "[stages.arena]\ngoal = { kind = 'eclipse', totality = 10, boss = 'dummy' }\n[weapons.zap]\nmotion = "
        "'aura'\nlevels = [{ damage = 999, area = 40 }]"};
    game.begin();
    game.play_to_results({.fire = true});
    game.open(); // without `close`, as after a crash
    game.press(UiAction::resume);
    game.play_to_results();
    game.press(UiAction::continue_endless);
    game.frame({.menu = {.back = true}});
    game.press(UiAction::ask_to_abandon);
    game.press(UiAction::open_rewards);
    EXPECT_EQ(game.app->profile_view().runs.size(), 1);
    EXPECT_EQ(game.app->profile_view().runs.at(0).outcome, RunStatus::victory);
}

TEST(BetweenRuns, ANewRunLeavesASuspendedOneToBeContinuedFromTheHistory) {
    GameWithProfile game;
    for (int run = 0; run < 2; ++run) {
        game.begin();
        game.frame({.menu = {.back = true}});
        game.press(UiAction::leave);
    }
    const RunId first = game.app->profile_view().runs.at(1).run;
    game.press(UiAction::open_tab, 1);
    game.press(UiAction::open_tab, 3);
    game.press(UiAction::resume, 1);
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
    game.app.emplace(game.content, LaunchOptions{.run_config = {Id<StageDef>::at(0), {Id<CharacterDef>::at(0)}},
                                                 .user_paths = {game.folder.path},
                                                 .resume = game.folder.path / "old.run"});
    game.app->close();

    game.open();
    ASSERT_EQ(game.app->profile_view().runs.size(), 2);
    game.press(UiAction::open_tab, 1);
    game.press(UiAction::open_tab, 3);
    game.press(UiAction::resume, 1);
    EXPECT_LT(game.view().now, furthest);
    game.press(UiAction::ask_to_abandon);
    EXPECT_THAT(std::get<Notice>(game.top().data).text, testing::HasSubstr("has got further"));
    game.press(UiAction::open_rewards);
    EXPECT_TRUE(std::get<RunRewards>(game.top().data).deferred);
    game.press(UiAction::to_title);
    ASSERT_EQ(game.app->profile_view().runs.size(), 1);
    EXPECT_FALSE(game.app->profile_view().runs.front().finalized);
    game.press(UiAction::resume);
    EXPECT_EQ(game.view().now, furthest);
}

TEST(BetweenRuns, ARunAbandonedImmediatelyIsListedAndEarnsNoAchievement) {
    GameWithProfile game;
    game.begin();
    game.frame({.menu = {.back = true}});
    game.press(UiAction::ask_to_abandon);
    game.press(UiAction::open_rewards);
    EXPECT_EQ(game.app->profile_view().runs.at(0).outcome, RunStatus::abandoned);
    EXPECT_THAT(game.app->profile_view().meta_progress.achievements, testing::IsEmpty());
}

TEST(BetweenRuns, ThePlayerTakesOverARunThatABotSuspended) {
    GameWithProfile game;
    const totality::Run run{game.content, {Id<StageDef>::at(0), {Id<CharacterDef>::at(0)}}};
    game.folder.write("run",
                      serialize_snapshot(snapshot_of(run, pack_bot_party(new_bot_party_state(Skill::idle, 1, 1))),
                                         serialize_content(game.content)));
    game.app.emplace(game.content, LaunchOptions{.run_config = run.state().config, .resume = game.folder.path / "run"});
    game.press(UiAction::close);
    EXPECT_TRUE(game.app->in_control());
}

TEST(BetweenRuns, NoKeyOfTheSettingsGoesMissing) {
    std::istringstream released_keys{
        "quality full_screen vsync frame_cap camera orthographic volume music effects auto_aim auto_fire click_to_move "
        "touch look_speed invert_look dead_zone rumble text_size effect_opacity shake flashes numbers color_blind "
        "lessons assist mods swap_sticks bind_up bind_down bind_left bind_right bind_fire bind_ability bind_potion "
        "bind_camera bind_pause bind_full_screen bind_choose bind_back bind_reroll bind_skip bind_banish bind_card_1 "
        "bind_card_2 bind_card_3 bind_card_4 bind_card_5"};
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
    ASSERT_EQ(game.top().screen, Screen::notice);
    EXPECT_THAT(std::get<Notice>(game.top().data).text, testing::HasSubstr("settings.toml:2"));
    EXPECT_EQ(game.app->settings(), Settings{});
    game.press(UiAction::close);
    EXPECT_EQ(game.top().screen, Screen::title);
    game.frame({.fullscreen = true});
    game.app->close();
    EXPECT_EQ(game.folder.read("settings.toml"), invalid);
}

TEST(BetweenRuns, OptionsAreSavedAndResetNeedsConfirmation) {
    GameWithProfile game;
    game.begin();
    game.play_to_results();
    game.open();
    game.press(UiAction::open_options);
    game.press(UiAction::set_options_page, 4);
    game.press(UiAction::adjust, 2);
    game.press(UiAction::ask_to_reset);
    EXPECT_GT(game.app->profile_view().meta_progress.coins, 0);
    game.press(UiAction::reset);
    game.open();
    EXPECT_EQ(game.app->profile_view().meta_progress.coins, 0);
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
    game.press(UiAction::restore);
    EXPECT_EQ(game.top().screen, Screen::title);
    EXPECT_THAT(game.app->profile_view().meta_progress.achievements, testing::ElementsAre("first"));
    EXPECT_EQ(game.folder.read("profile.aside.1.db"), "scribble");
}

TEST(BetweenRuns, IfNoProfileCanBeCreatedTheGameWarnsAndContinues) {
    GameWithProfile game;
    game.folder.write("file", "");
    game.app.emplace(game.content, LaunchOptions{.run_config = {Id<StageDef>::at(0), {Id<CharacterDef>::at(0)}},
                                                 .user_paths = {game.folder.path / "file" / "in"}});
    game.frame();
    EXPECT_THAT(game.app->toast().text, testing::HasSubstr("nothing will be saved"));
    game.begin();
    game.play_to_results();
    game.press(UiAction::open_rewards);
    EXPECT_EQ(game.top().screen, Screen::rewards);
}

TEST(BetweenRuns, EveryControlOfEveryTabCanBeReachedByTheArrowKeys) {
    ProfileView profile_view;
    for (int i = 0; i < 12; ++i)
        profile_view.runs.push_back({.outcome = RunStatus::defeat, .replay = i % 3 == 0 ? "" : "file"});
    for (int tab = 0; tab <= static_cast<int>(CollectionTab::shop); ++tab) {
        const Panel panel = collection_panel(static_cast<CollectionTab>(tab), 0, profile_view, shipped_content());

        EXPECT_EQ(menu_routes_in(panel).size(), panel.controls.size()) << tab;
    }
}

} // namespace
} // namespace totality
