#include "client/ui/book.h"
#include "client/ui/exhibits.h"
#include "game/flow.h"
#include "schema/type.h"
#include "support/folder.h"
#include "support/routes.h"
#include "support/scenario.h"

#include <iterator>
#include <set>
#include <sstream>

namespace totality {
namespace {

constexpr const char* short_career = R"(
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
struct AtHome {
    explicit AtHome(const std::string& toml = short_career) : content(test_content(toml)) { open(); }

    void open() {
        flow.reset();
        const auto [settings, fault] = stored_settings(folder.path / "settings.toml");
        flow.emplace(content, Launch{.setup = {Id<StageDef>::at(0), {Id<CharacterDef>::at(0)}},
                                     .settings = settings,
                                     .settings_fault = fault,
                                     .whereabouts = {folder.path, folder.path / "settings.toml"}});
    }

    void frame(const Input& input = {}) { flow->update(input, {1120, 720}, 0.1F, cues); }

    void press(Intent intent, int nth = 0) {
        for (int i = 0; i < 5 && top().age < 0.5F && top().deaf_for > 0; ++i) frame();
        for (const Control& control : top().controls)
            if (control.intent == intent && nth-- == 0)
                return frame({.pointer = {control.box.centre().x / 560, -control.box.centre().y / 360},
                              .menu = {.click = true}});
        ADD_FAILURE() << "there is no such control on the " << name_of(top().screen) << " screen";
    }

    void begin() {
        for (const Intent intent : {Intent::open_stages, Intent::play_on, Intent::play_as}) press(intent);
    }

    void play_to_results(const Input& input = {}) {
        for (int i = 0; i < 600 && top().screen != Screen::results; ++i) frame(input);
    }

    const Panel& top() const { return flow->panels().top(); }
    const View& view() const { return flow->spectacle().frame.view; }

    TestFolder folder;
    Content content;
    std::optional<Flow> flow;
    std::vector<Cue> cues;
};

TEST(BetweenRuns, ClosingSuspendsAndContinueComesBackPausedAtThatTickWithTheRunsOwnContent) {
    AtHome game;
    game.begin();
    for (int i = 0; i < 12; ++i) game.frame({.move = {1, 0}});
    const Hash left = state_hash(game.flow->session().run().state());
    game.flow->close();

    game.flow.reset();
    game.content = test_content("[characters.hero]\nstats = { health = 1 }");
    game.open();
    game.press(Intent::resume);
    EXPECT_EQ(game.top().screen, Screen::pause);
    EXPECT_EQ(state_hash(game.flow->session().run().state()), left);

    game.press(Intent::close);
    game.play_to_results();
    game.press(Intent::open_rewards);
    EXPECT_EQ(game.flow->spectacle().content.get(), &game.content);
    EXPECT_EQ(game.flow->holdings().runs.at(0).killed_by, "dummy");
}

TEST(BetweenRuns, SavingAndQuittingSavesOnlyOnce) {
    AtHome game;
    game.begin();
    game.frame({.menu = {.back = true}});
    game.press(Intent::save_and_quit);
    ASSERT_TRUE(game.flow->wants_to_quit());

    Profile profile{game.folder.path};
    ASSERT_EQ(profile.suspended().size(), 1);
    profile.discard(profile.suspended().at(0));
    EXPECT_NO_THROW(game.flow->close());
    EXPECT_TRUE(profile.suspended().empty());
}

TEST(BetweenRuns, WhatARunDiscoversPersistsAndItsCountersDoNot) {
    AtHome game{
        "[enemies.dummy]\nspeed = 30\nhealth = 1\n[enemies.reaper]\nname = 'Reaper'\nhealth = 1e9\nspeed = 30\n"
        "touch_damage = 999\n[weapons.zap]\nmotion = 'aura'\nlevels = [{ damage = 9, area = 3, cooldown = 0.1 }]\n"
        "[stages.arena.director]\nevents = [{ at = 1, enemy = 'dummy' }, { at = 8, enemy = 'reaper' }]"};
    const auto foes_known = [&] {
        return std::ranges::count(exhibits_of(Leaf::enemies, game.flow->holdings().career, game.content), true,
                                  &Exhibit::attained);
    };
    EXPECT_EQ(foes_known(), 0);
    game.begin();
    game.play_to_results({.fire = true});
    EXPECT_EQ(game.view().kills, 1);
    game.press(Intent::open_rewards);
    game.press(Intent::start);
    EXPECT_EQ(game.view().kills, 0);
    game.open();
    EXPECT_EQ(foes_known(), 2);
}

TEST(BetweenRuns, ADeathGivesRewardsAndAReplayAndAMetaUpgradeAppliesToTheNextRun) {
    AtHome game;
    game.press(Intent::open_stages);
    game.press(Intent::play_on);
    game.press(Intent::play_as, 1);
    ASSERT_EQ(game.top().screen, Screen::characters) << "the second is locked";
    game.press(Intent::play_as);
    game.play_to_results();
    const Tick length = game.view().now;
    game.press(Intent::open_rewards);
    EXPECT_THAT(std::get<Settlement>(game.top().matter).achievements, testing::ElementsAre("first"));

    game.press(Intent::watch);
    game.press(Intent::hold);
    game.press(Intent::seek);
    EXPECT_NEAR(game.view().now.count, length.count / 2.0, 1);
    game.press(Intent::pace);
    game.press(Intent::hold);
    EXPECT_NEAR(game.view().now.count, length.count / 2.0 + 12, 2);
    game.press(Intent::stop_watching);

    game.press(Intent::open_leaf);
    game.press(Intent::buy);
    game.press(Intent::close);
    game.press(Intent::start);
    EXPECT_EQ(game.view().players.front().most_health, 105);
}

TEST(BetweenRuns, AVictoryIsFinalizedOnlyAfterThePlayerChoosesWhetherToContinue) {
    AtHome game{"[stages.arena]\ngoal = { kind = 'eclipse', totality = 10, boss = 'dummy' }\n[weapons.zap]\nmotion = "
                "'aura'\nlevels = [{ damage = 999, area = 40 }]"};
    game.begin();
    game.play_to_results({.fire = true});
    game.open(); // without `close`, as after a crash
    game.press(Intent::resume);
    game.play_to_results();
    game.press(Intent::go_on);
    game.frame({.menu = {.back = true}});
    game.press(Intent::ask_to_abandon);
    game.press(Intent::open_rewards);
    EXPECT_EQ(game.flow->holdings().runs.size(), 1);
    EXPECT_EQ(game.flow->holdings().runs.at(0).outcome, Ending::victory);
}

TEST(BetweenRuns, ANewRunLeavesASuspendedOneToBeContinuedFromTheHistory) {
    AtHome game;
    for (int run = 0; run < 2; ++run) {
        game.begin();
        game.frame({.menu = {.back = true}});
        game.press(Intent::leave);
    }
    const RunId first = game.flow->holdings().runs.at(1).run;
    game.press(Intent::open_leaf, 1);
    game.press(Intent::open_leaf, 3);
    game.press(Intent::resume, 1);
    EXPECT_EQ(game.flow->session().run().id(), first);
}

TEST(BetweenRuns, AnOldFileOfARunBecomesAnotherSaveAndAbandoningItForfeitsNothing) {
    AtHome game{"[stages.arena]\nname = 'Quiet'"};
    game.begin();
    game.folder.write("old.run", suspended_bytes(snapshot_of(game.flow->session().run(), pack_crew(new_crew({}, 1, 1))),
                                                 sealed_content(game.content)));
    for (int i = 0; i < 12; ++i) game.frame({.move = {1, 0}});
    const Tick furthest = game.view().now;
    game.flow->close();
    game.flow.emplace(game.content, Launch{.setup = {Id<StageDef>::at(0), {Id<CharacterDef>::at(0)}},
                                           .whereabouts = {game.folder.path},
                                           .resume = game.folder.path / "old.run"});
    game.flow->close();

    game.open();
    ASSERT_EQ(game.flow->holdings().runs.size(), 2);
    game.press(Intent::open_leaf, 1);
    game.press(Intent::open_leaf, 3);
    game.press(Intent::resume, 1);
    EXPECT_LT(game.view().now, furthest);
    game.press(Intent::ask_to_abandon);
    EXPECT_THAT(std::get<Notice>(game.top().matter).words, testing::HasSubstr("has got further"));
    game.press(Intent::open_rewards);
    EXPECT_TRUE(std::get<Settlement>(game.top().matter).deferred);
    game.press(Intent::to_title);
    ASSERT_EQ(game.flow->holdings().runs.size(), 1);
    EXPECT_FALSE(game.flow->holdings().runs.front().paid);
    game.press(Intent::resume);
    EXPECT_EQ(game.view().now, furthest);
}

TEST(BetweenRuns, ARunAbandonedImmediatelyIsListedAndEarnsNoAchievement) {
    AtHome game;
    game.begin();
    game.frame({.menu = {.back = true}});
    game.press(Intent::ask_to_abandon);
    game.press(Intent::open_rewards);
    EXPECT_EQ(game.flow->holdings().runs.at(0).outcome, Ending::abandoned);
    EXPECT_THAT(game.flow->holdings().career.achievements, testing::IsEmpty());
}

TEST(BetweenRuns, ThePlayerTakesOverARunThatABotSuspended) {
    AtHome game;
    const totality::Run run{game.content, {Id<StageDef>::at(0), {Id<CharacterDef>::at(0)}}};
    game.folder.write(
        "run", suspended_bytes(snapshot_of(run, pack_crew(new_crew(Skill::idle, 1, 1))), sealed_content(game.content)));
    game.flow.emplace(game.content, Launch{.setup = run.state().setup, .resume = game.folder.path / "run"});
    game.press(Intent::close);
    EXPECT_TRUE(game.flow->in_control());
}

TEST(BetweenRuns, NoKeyOfTheSettingsGoesMissing) {
    std::istringstream promised{
        "quality full_screen vsync frame_cap camera orthographic volume music effects auto_aim auto_fire click_to_move "
        "touch look_speed invert_look dead_zone rumble text_size effect_opacity shake flashes numbers color_blind "
        "lessons assist mods swap_sticks bind_up bind_down bind_left bind_right bind_fire bind_ability bind_potion "
        "bind_camera bind_pause bind_full_screen bind_choose bind_back bind_reroll bind_skip bind_banish bind_card_1 "
        "bind_card_2 bind_card_3 bind_card_4 bind_card_5"};
    std::vector<std::string> keys;
    for (const Field& field : std::get<shape::Record>(type_of<Settings>().shape).fields) keys.emplace_back(field.key);
    EXPECT_THAT(keys, testing::UnorderedElementsAreArray(std::istream_iterator<std::string>{promised}, {}));
}

TEST(BetweenRuns, TheSettingsOfEveryVersionAreRead) {
    int versions = 0;
    for (const auto& version : std::filesystem::directory_iterator(samples_folder())) {
        EXPECT_EQ(stored_settings(version.path() / "settings.toml").settings,
                  (Settings{.camera = CameraKind::shoulder,
                            .orthographic = true,
                            .volume = 50,
                            .shake = 0,
                            .numbers = false,
                            .assist = true,
                            .bindings = {.ability = {"F", "", "b"}}}));
        ++versions;
    }
    EXPECT_GT(versions, 0);
}

TEST(BetweenRuns, ASettingsErrorIsShownOnScreenAndTheFileIsUnchanged) {
    const std::string mistaken = "shake = 0\nvolume = 'loud'\n";
    AtHome game;
    game.folder.write("settings.toml", mistaken);
    game.open();
    ASSERT_EQ(game.top().screen, Screen::notice);
    EXPECT_THAT(std::get<Notice>(game.top().matter).words, testing::HasSubstr("settings.toml:2"));
    EXPECT_EQ(game.flow->settings(), Settings{});
    game.press(Intent::close);
    EXPECT_EQ(game.top().screen, Screen::title);
    game.frame({.fullscreen = true});
    game.flow->close();
    EXPECT_EQ(game.folder.read("settings.toml"), mistaken);
}

TEST(BetweenRuns, OptionsAreSavedAndResetNeedsConfirmation) {
    AtHome game;
    game.begin();
    game.play_to_results();
    game.open();
    game.press(Intent::open_options);
    game.press(Intent::turn_options, 4);
    game.press(Intent::adjust, 2);
    game.press(Intent::ask_to_reset);
    EXPECT_GT(game.flow->holdings().career.coins, 0);
    game.press(Intent::reset);
    game.open();
    EXPECT_EQ(game.flow->holdings().career.coins, 0);
    EXPECT_EQ(game.flow->settings().shake, 0);
}

TEST(BetweenRuns, ADamagedProfileIsMovedOnlyAfterConfirmationAndItsBackupIsOffered) {
    AtHome game;
    game.begin();
    game.play_to_results();
    game.flow.reset();
    game.folder.write("profile.db", "scribble");
    game.open();
    EXPECT_EQ(game.folder.read("profile.db"), "scribble");
    game.press(Intent::restore);
    EXPECT_EQ(game.top().screen, Screen::title);
    EXPECT_THAT(game.flow->holdings().career.achievements, testing::ElementsAre("first"));
    EXPECT_EQ(game.folder.read("profile.aside.1.db"), "scribble");
}

TEST(BetweenRuns, IfNoProfileCanBeCreatedTheGameWarnsAndContinues) {
    AtHome game;
    game.folder.write("file", "");
    game.flow.emplace(game.content, Launch{.setup = {Id<StageDef>::at(0), {Id<CharacterDef>::at(0)}},
                                           .whereabouts = {game.folder.path / "file" / "in"}});
    game.frame();
    EXPECT_THAT(game.flow->toast().words, testing::HasSubstr("nothing will be saved"));
    game.begin();
    game.play_to_results();
    game.press(Intent::open_rewards);
    EXPECT_EQ(game.top().screen, Screen::rewards);
}

TEST(BetweenRuns, EveryControlOfEveryTabCanBeReachedByTheArrowKeys) {
    Holdings holdings;
    for (int i = 0; i < 12; ++i)
        holdings.runs.push_back({.outcome = Ending::defeat, .replay = i % 3 == 0 ? "" : "file"});
    for (int leaf = 0; leaf <= static_cast<int>(Leaf::shop); ++leaf) {
        const Panel panel = leaf_panel(static_cast<Leaf>(leaf), 0, holdings, shipped_content());

        EXPECT_EQ(routes_in(panel).size(), panel.controls.size()) << leaf;
    }
}

} // namespace
} // namespace totality
