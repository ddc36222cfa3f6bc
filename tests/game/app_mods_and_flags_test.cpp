/// The Mods screen, and how it and the menus treat command-line flags.
#include "game/modded_game.h"
#include "game/screens/difficulty_select_screen.h"
#include "game/screens/mods_screen.h"
#include "game/screens/notice_screen.h"

namespace totality {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> mod_states(const ModdedGame& game) {
    std::vector<std::string> states;
    for (const ModEntry& mod : game.top_as<ModsScreen>().list().mods) states.push_back(mod_state_text({}, mod));
    return states;
}

/// Accepts each menu's default, and returns the resulting stage, character and difficulty.
std::vector<std::string> run_by_default(ModdedGame& game) {
    if (game.screen() == "mods") game.choose("Back");
    game.choose("Begin");
    for (int i = 0; i < 3; ++i) game.confirm();
    if (game.screen() != "hud") return {"stuck at", std::string{game.screen()}};
    const Content& content = game.app->session().run().content();
    const RunConfig config = game.app->session().run().state().config;
    game.frame({.menu = {.back = true}});
    game.choose("Save, and go to the title");
    return {content.stages.id_of(config.stage), content.characters.id_of(config.characters.front()),
            content.difficulties.id_of(config.difficulty)};
}

/// The game has two of everything, the second locked or not, and the mod `bog` makes a third the default.
void add_choices(const ModdedGame& game, bool locked = false) {
    const auto add = [&](const std::string& folder, const std::string& stage, const std::string& character,
                         const std::string& difficulty) {
        game.folder.write(folder + "/stages/" + stage + ".toml", "extends = 'arena'");
        game.folder.write(folder + "/characters/" + character + ".toml", "extends = 'hero'");
        game.folder.write(folder + "/difficulties/" + difficulty + ".toml", "name = 'D'");
    };
    add("game", "cave", "monk", "hard");
    game.folder.write("game/difficulties/easy.toml", "name = 'D'");
    game.folder.write("game/rules/test.toml", "stage = 'arena'\ncharacter = 'hero'\ndifficulty = 'easy'");
    add("mods/bog", "bog", "frog", "wet");
    game.write("bog/rules/test.toml", "stage = 'bog'\ncharacter = 'frog'\ndifficulty = 'wet'");
    if (locked)
        game.folder.write("game/achievements/far.toml",
                          "name = 'Far'\ndescription = 'Win.'\ngoal = { count = 'victories' }\nunlocks = "
                          "['stages/cave', 'characters/monk', 'difficulties/hard']");
}

void switch_first_mod(ModdedGame& game) {
    game.choose("Mods");
    game.click_control(0);
}

TEST(ModsScreen, AFlagTakesPrecedenceAndAModInBothIsLoadedOnce) {
    ModdedGame game;
    game.write("a/characters/hero.toml", "stats.health = 1");
    game.write("b/characters/hero.toml", "stats.health = 2");
    for (const auto& on : std::vector<std::vector<std::string>>{{"b"}, {"a", "b"}, {"b", "a", "b"}}) {
        game.open(on, {"a"});
        EXPECT_EQ(game.content.characters.defs.front().stats.health, 1);
        EXPECT_THAT(game.services().library.status().loaded, ElementsAre(game.mod("b"), game.mod("a")));
    }
    game.open({}, {"a"});
    game.choose("Mods");
    game.click_control(1);
    EXPECT_THAT(mod_states(game), ElementsAre("On  •  2", "On  •  1"));
    EXPECT_EQ(game.view().players.front().max_health, 1);
}

TEST(ModsScreen, TogglingAModAppliesAndRevertsItsDefaults) {
    ModdedGame game;
    add_choices(game);
    game.open();
    switch_first_mod(game);
    EXPECT_THAT(run_by_default(game), ElementsAre("bog", "frog", "wet"));
    switch_first_mod(game);
    EXPECT_THAT(run_by_default(game), ElementsAre("arena", "hero", "easy"));
}

TEST(ModsScreen, FlagsAndPlayerChoicesSurviveTogglingAMod) {
    ModdedGame game;
    add_choices(game);
    game.open({}, {}, [&](LaunchOptions& launch) {
        launch.cli_choices.character = launch.run_config.characters.front();
        launch.run_config.starting_items.set(grantable_named(game.content, "zap"), 1);
    });
    game.choose("Begin");
    game.click_control(1);
    for (int i = 0; i < 2; ++i) game.frame({.menu = {.back = true}});
    for (const char* difficulty : {"wet", "easy"}) {
        switch_first_mod(game);
        EXPECT_THAT(run_by_default(game), ElementsAre("cave", "hero", difficulty));
        EXPECT_TRUE(game.profile().runs.front().practice) << "--with still holds";
    }
}

TEST(ModsScreen, AFailingModIsReportedAndOthersStillLoad) {
    ModdedGame game;
    game.write("a/characters/hero.toml", "stats.helth = 1");
    game.write("b/characters/hero.toml", "stats.health = 2");
    game.write("c/mod.toml", "dependencies = ['a']");
    game.write("d/characters/hero.toml", "stats.health = 4");
    game.open({"a", "b", "c", "gone"});
    EXPECT_EQ(game.view().players.front().max_health, 2);
    game.choose("Mods");
    EXPECT_THAT(mod_states(game), ElementsAre("Failed", "On  •  1", "Failed", "Off", "Failed"));
    EXPECT_THAT(game.top_as<ModsScreen>().list().mods.front().errors,
                ElementsAre(testing::AllOf(testing::StartsWith("characters/hero.toml:1:"), HasSubstr("helth"))));

    game.click_control(3);
    EXPECT_THAT(mod_states(game), ElementsAre("Failed", "On  •  1", "Failed", "On  •  2", "Failed"));
    game.click_control(4);
    game.write("a/characters/hero.toml", "stats.health = 1");
    ASSERT_TRUE(game.await_files([&] { return game.services().library.status().errors.empty(); }));
    EXPECT_THAT(mod_states(game), ElementsAre("On  •  1", "On  •  2", "On  •  3", "On  •  4"));
}

TEST(ModsScreen, AModWithAnErrorCannotBeSwitchedOnAndOneThatGetsOneCanBeSwitchedOff) {
    ModdedGame game;
    game.write("a/characters/hero.toml", "stats.health = 1");
    game.open({"a"});
    game.choose("Mods");
    game.write("a/characters/hero.toml", "stats.helth = 1");
    ASSERT_TRUE(game.await_files([&] { return game.services().library.status().outdated; }));
    EXPECT_EQ(game.view().players.front().max_health, 1) << "its last working version";
    game.click_control(0);
    EXPECT_EQ(game.view().players.front().max_health, 100);
    EXPECT_THAT(game.services().library.status().errors, testing::IsEmpty());

    game.click_control(0);
    EXPECT_THAT(game.top_as<NoticeScreen>().text(), HasSubstr("helth"));
    EXPECT_THAT(game.app->settings().mods, testing::IsEmpty());
}

TEST(PlayFlags, WhatAFlagNamesCanBeChosenThoughItIsLockedAndTheLastRunDoesNotReplaceIt) {
    ModdedGame game;
    add_choices(game, true);
    game.open({}, {}, [&](LaunchOptions& launch) {
        launch.run_config.characters.front() = launch.cli_choices.character = game.content.characters.find("monk");
        launch.run_config.difficulty = launch.cli_choices.difficulty = game.content.difficulties.find("hard");
    });
    EXPECT_THAT(run_by_default(game), ElementsAre("arena", "monk", "hard"));

    game.open({"bog"});
    game.choose("Begin");
    game.click_control(1);
    for (int i = 0; i < 2; ++i) game.frame({.menu = {.back = true}});
    ASSERT_THAT(run_by_default(game), ElementsAre("bog", "frog", "wet"));
    game.write("bog/rules/test.toml", "");
    game.open({"bog"}, {},
              [](LaunchOptions& launch) { launch.cli_choices.character = launch.run_config.characters.front(); });
    EXPECT_THAT(run_by_default(game), ElementsAre("bog", "hero", "wet")) << "the flag named the default";
}

TEST(PlayFlags, PracticeIsNotPromisedCoinsAndAContinuedRunSaysThatItKeepsItsOwnOptions) {
    ModdedGame game;
    add_choices(game);
    for (const Mortality mortality : {Mortality::mortal, Mortality::invulnerable}) {
        const bool practice = mortality == Mortality::invulnerable;
        game.open({}, {}, [&](LaunchOptions& launch) { launch.run_config.mortality = mortality; });
        if (!practice) run_by_default(game);
        game.choose("Continue");
        EXPECT_EQ(game.services().toast.text.starts_with("This run keeps the options"), practice);
        game.choose("Save, and go to the title");
        game.choose("Begin");
        for (int i = 0; i < 2; ++i) game.confirm();
        EXPECT_EQ(game.top_as<DifficultySelectScreen>().earns_rewards(), !practice);
    }
}

TEST(PlayFlags, TheStageAskedForBeginsOnceADamagedProfileIsDealtWith) {
    ModdedGame game;
    game.open();
    game.app.reset();
    game.folder.write("profile/profile.db", "scribble");
    game.open({}, {}, [](LaunchOptions& launch) { launch.skip_title = true; });
    game.choose("Start afresh");
    EXPECT_EQ(game.screen(), "hud");
}

TEST(PlayFlags, AChallengeIsRestartedAsItselfAfterAReload) {
    ModdedGame game;
    game.write("m/challenges/trial.toml", "name = 'Trial'\nstage = 'arena'\ncharacter = 'hero'");
    game.open({}, {"m"}, [&](LaunchOptions& launch) {
        launch.run_config = with_challenge(launch.run_config, game.content.challenges.find("trial"), game.content);
        launch.skip_title = true;
    });
    game.write("m/upgrades/charm.toml", "name = 'Charm'");
    ASSERT_TRUE(game.await_files([&] { return game.services().library.reloads() == 1; }));
    game.frame({.menu = {.back = true}});
    game.choose("Restart");
    game.choose("Start again");
    EXPECT_TRUE(game.app->session().run().state().config.challenge);
}

} // namespace
} // namespace totality
