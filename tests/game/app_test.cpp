#include "game/test_game.h"

#include <map>

namespace totality {
namespace {

struct GameInRun : TestGame {
    explicit GameInRun(const std::string& toml = {}, std::optional<Skill> bot = {})
        : TestGame(test_content(toml), tick_seconds) {
        launch({.skip_title = true, .bot = bot});
    }

    void wait(float seconds) {
        for (int i = 0; i < ticks(seconds).count; ++i) frame();
    }
};

TEST(App, TheRunKeepsTheSameTimeAtAnyFrameRateAndIsDrawnBetweenTicks) {
    for (const int rate : {24, 60, 144}) {
        GameInRun game;
        const auto drawn = [&] { return game.app->render_scene().frame.position_of(game.view().players.front()).x; };
        for (int i = 0; i < rate; ++i) game.frame({.move = {1, 0}}, 1.0F / static_cast<float>(rate));
        EXPECT_NEAR(game.view().now.count, 60, 1);
        for (int i = 0; i < 20; ++i) {
            const float before = drawn();
            game.frame({.move = {1, 0}}, 1.0F / static_cast<float>(rate));
            EXPECT_NEAR(drawn() - before, 6.0 / rate, 1e-3);
        }
    }
}

TEST(App, AHumanRunHasTheSameHashAtAnyFrameRate) {
    const auto hashes_at = [](int rate) {
        GameInRun game{
            "[enemies.dummy]\nspeed = 3\nhealth = 20\ntouch_damage = 1\n[stages.arena.director]\nevents = [{ "
            "at = 0, enemy = 'dummy', count = 60 }]"};
        std::map<int, Hash> hashes;
        while (game.view().now < ticks(15)) {
            game.frame({.move = {0.2F, 0.1F}, .fire = true, .aim_stick = {1, 1}, .device = Device::xbox},
                       1.0F / static_cast<float>(rate));
            hashes[game.view().now.count] = state_hash(game.app->session().run().state());
        }
        EXPECT_GT(game.view().kills, 0);
        return hashes;
    };
    const std::map<int, Hash> fastest = hashes_at(144);
    for (const int rate : {30, 60})
        for (const auto& [tick, hash] : hashes_at(rate))
            ASSERT_TRUE(tick > 15 * ticks_per_second || fastest.at(tick) == hash)
                << rate << " frames a second, tick " << tick;
}

TEST(App, AStallDoesNotCauseCatchUpTicks) {
    GameInRun game;
    game.frame({}, 5);
    game.frame();
    EXPECT_LE(game.view().now, ticks(max_frame_seconds) + Tick{2});
}

TEST(App, AKeyMovesWhatIsDrawnWithinTwoFramesWhereverTheyFallBetweenTicks) {
    for (int phase = 0; phase < 10; ++phase) {
        GameInRun game;
        game.frame({}, 0.1F * static_cast<float>(phase) * tick_seconds);
        for (int frame = 0; frame < 2; ++frame) game.frame({.move = {1, 0}});
        EXPECT_GT(game.app->render_scene().frame.position_of(game.view().players.front()).x, 0.05) << phase;
    }
}

TEST(App, APressInAFrameWithNoTickIsNotLost) {
    GameInRun game{"[weapons.zap]\nlevels = [{ mana = 50 }]"};
    game.frame({.fire = true, .ability = true}, 0.001F);
    game.frame();
    EXPECT_EQ(game.view().players.front().mana, 50);
    EXPECT_TRUE(game.view().players.front().dashing);
}

TEST(App, LosingTheFocusPausesAndTheClickThatResumesFiresNothing) {
    GameInRun game{"[weapons.zap]\nlevels = [{ mana = 50 }]"};
    game.frame({.lost_focus = true});
    game.wait(1);
    EXPECT_EQ(game.screen(), "pause");
    EXPECT_EQ(game.view().now, Tick{});
    game.frame({.fire = true, .menu = {.confirm = true}});
    game.wait(0.1F);
    EXPECT_EQ(game.screen(), "hud");
    EXPECT_EQ(game.view().players.front().mana, 100);
}

TEST(App, TheCameraIsSwitchedMidRunAndFromTheShoulderTheMouseOrTheStickLooks) {
    GameInRun game;
    const auto view_projection = [&] { return game.app->render_scene().frame.projection; };
    const auto leftward_turn = [&](const Input& input) {
        const Vec2 before = view_projection().right.xy();
        game.frame(input);
        return cross(before, view_projection().right.xy());
    };
    game.wait(0.5F);
    EXPECT_EQ(leftward_turn({.look = {50, 0}}), 0);
    game.frame({.switch_camera = true});
    EXPECT_TRUE(view_projection().is_low());
    EXPECT_LT(leftward_turn({.look = {50, 0}}), -0.1);
    EXPECT_GT(leftward_turn({.aim_stick = {-1, 0}}), 0.03);
    game.frame({.switch_camera = true});
    EXPECT_FALSE(view_projection().is_low());
}

TEST(App, TheScreenShakesAfterAHitButNotBehindAMenu) {
    GameInRun game{
        "[enemies.dummy]\nspeed = 30\ntouch_damage = 30\n[stages.arena.director]\nevents = [{ at = 0, enemy = "
        "'dummy' }]"};
    const auto moves_in_a_frame = [&] {
        const Vec3 before = game.app->render_scene().frame.projection.eye;
        game.frame();
        return game.app->render_scene().frame.projection.eye != before;
    };
    while (game.view().players.front().health == 100 && game.view().now < ticks(9)) game.frame();
    EXPECT_TRUE(moves_in_a_frame());
    game.frame({.menu = {.back = true}});
    EXPECT_FALSE(moves_in_a_frame());
}

TEST(App, ADefeatLeadsToResultsAndThenToAFreshRun) {
    GameInRun game{
        "[enemies.dummy]\nspeed = 30\ntouch_damage = 999\n[stages.arena.director]\nevents = [{ at = 0, enemy "
        "= 'dummy' }]"};
    const std::uint64_t first_seed = game.app->session().run().terrain().seed;
    while (game.view().outcome == Outcome::running && game.view().now < ticks(9)) game.frame();
    game.frame({.menu = {.back = true}});
    ASSERT_EQ(game.screen(), "results") << "there is nothing left to pause";
    game.wait(1);
    game.frame({.menu = {.confirm = true}});
    EXPECT_EQ(game.screen(), "hud");
    EXPECT_EQ(game.view().players.front().health, 100);
    EXPECT_NE(game.app->session().run().terrain().seed, first_seed);
}

TEST(App, TheTitleLeadsThroughTheStagesAndTheCharactersToTheRunChosen) {
    TestGame game{test_content("[characters.other]\nextends = 'hero'\n[stages.second]\nextends = 'arena'")};
    game.launch({});
    game.confirm();
    EXPECT_EQ(game.screen(), "stages");
    game.frame({.menu = {.move_x = 1, .confirm = true}});
    EXPECT_EQ(game.screen(), "characters");
    game.frame({.menu = {.move_x = 1, .confirm = true}});
    EXPECT_EQ(game.screen(), "hud");
    EXPECT_EQ(game.self().character, game.content.characters.find("other"));
    EXPECT_EQ(game.services().run.config().stage, game.content.stages.find("second"));
}

/// A dummy that is killed immediately for a level, and drops a chest.
constexpr const char* level_and_chest = R"(
[enemies.dummy]
xp = 50
speed = 30
loot = [{ pickup = "chest" }]
[pickups.chest]
name = "Chest"
effects = ["chest"]
[rules.test.loot]
pickup_reach = 9
[weapons.zap]
motion = "aura"
levels = [{ damage = 999, area = 2, cooldown = 0.02 }, {}, {}]
[upgrades.a]
name = "A"
[upgrades.b]
name = "B"
[characters.hero]
stats = { rerolls = 1, banishes = 1, skips = 1 }
[stages.arena.director]
events = [{ at = 0, enemy = "dummy" }]
)";

TEST(App, AChestAnimationCanBeSkippedAndALevelUpCanBeRerolledBanishedAndSkipped) {
    GameInRun game{level_and_chest};
    while (game.screen() == "hud" && game.view().now < ticks(9)) game.frame({.fire = true});
    ASSERT_EQ(game.screen(), "chest");
    const auto press = [&](const MenuInput& menu) {
        game.wait(0.3F);
        game.frame({.menu = menu});
    };
    const auto self = [&] { return game.view().players.front(); };
    press({.confirm = true});
    EXPECT_EQ(game.screen(), "chest");
    press({.confirm = true});
    EXPECT_EQ(self().build.level_of(grantable_named(game.content, "zap")), 2);

    game.wait(2);
    ASSERT_EQ(game.screen(), "cards");
    const Build before = self().build;
    press({.hotkey = InputAction::reroll});
    const GrantableId second = game.view().offers[0].cards.at(1);
    press({.hotkey = InputAction::banish});
    press({.shortcut = 1});
    EXPECT_THAT(game.view().offers[0].cards, testing::Not(testing::Contains(second)));
    press({.hotkey = InputAction::skip});
    EXPECT_EQ(game.screen(), "hud");
    EXPECT_EQ(self().build, before);
    EXPECT_THAT(self().charges, testing::FieldsAre(0, 0, 0));
}

TEST(App, WatchingABotChangesNothingInItsRun) {
    const std::string toml = "[enemies.dummy]\nspeed = 3\nhealth = 9\nxp = 20\ntouch_damage = "
                             "1\n[stages.arena.director]\nevents = [{ at = 0, enemy = 'dummy', count = 40 }]";
    GameInRun game{toml, Skill::skilled};
    for (int i = 0; i < 900; ++i) game.frame({.switch_camera = i % 100 == 0}, 0.003F * static_cast<float>(1 + i % 20));
    const State& watched = game.app->session().run().state();
    ASSERT_GT(watched.progress.level, 1);

    totality::Run headless{game.content, watched.config};
    BotParty bots{Skill::skilled, 1, game.content, watched.config.seed};
    while (headless.now() < watched.now) headless.step(bots.decide(headless));
    EXPECT_EQ(state_hash(headless.state()), state_hash(watched));
}

} // namespace
} // namespace totality
