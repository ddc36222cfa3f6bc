#include "game/game_driver.h"
#include <set>
#include <typeindex>

namespace totality {
namespace {

/// A dummy that approaches and is killed for a level and a chest, followed by an enemy that kills the player.
constexpr const char* brief_life = R"(
[enemies.dummy]
xp = 50
speed = 20
health = 1
loot = [{ pickup = "chest" }]
[enemies.reaper]
name = "Reaper"
health = 1e9
speed = 30
touch_damage = 999
[pickups.chest]
name = "Chest"
effects = ["chest"]
[rules.test.loot]
pickup_reach = 20
[characters.hero]
stats = { magnet = 30, rerolls = 1 }
[weapons.zap]
motion = "aura"
levels = [{ damage = 9, area = 3, cooldown = 0.1 }, {}, {}]
[upgrades.a]
name = "A"
[upgrades.b]
name = "B"
[characters.spare]
extends = "hero"
[achievements.first]
name = "First"
description = "Finish a hundred runs."
goal = { count = "runs", at_least = 100 }
unlocks = ["characters/spare"]
[keepsakes.charm]
name = "Charm"
prices = [40]
modifiers = [{ stat = "health", add = 5 }]
[difficulties.plain]
name = "Plain"
[stages.other]
extends = "arena"
[stages.arena.director]
events = [{ at = 1, enemy = "dummy" }, { at = 8, enemy = "reaper" }]
)";

/// `pick` selects a screen's first control, and `fight` moves east while attacking.
template <class Pick, class Fight> void play_from_title_to_results(GameDriver& game, Pick pick, Fight fight) {
    for (const char* next : {"stages", "characters", "difficulties", "hud"}) {
        pick();
        ASSERT_EQ(game.screen(), next);
    }
    fight();
    game.wait_for_next_screen();
    EXPECT_GT(game.self().position.x, 3);
    EXPECT_EQ(game.view().kills, 1);
    for (int i = 0; i < 60 && game.screen() != "results"; ++i) {
        if (game.screen() != "hud") pick();
        game.wait(0.5F);
    }
    EXPECT_EQ(game.screen(), "results");
    EXPECT_EQ(game.view().level, 2);
}

TEST(Devices, APadAlonePlaysFromTheTitleToTheResults) {
    const Content content = test_content(brief_life);
    GameDriver game{content};
    VirtualPad pad;
    game.wait();
    play_from_title_to_results(
        game, [&] { game.press(pad, SDL_CONTROLLER_BUTTON_A); },
        [&] {
            pad.tilt(SDL_CONTROLLER_AXIS_LEFTX, {1, 0});
            pad.pull_trigger(true);
        });
    EXPECT_EQ(game.services().party.device_of(0), Device::xbox);
}

TEST(Devices, KeysAlonePlayFromTheTitleToTheResults) {
    const Content content = test_content(brief_life);
    GameDriver game{content, {.auto_aim = true, .auto_fire = true}};
    play_from_title_to_results(
        game, [&] { game.press(SDL_SCANCODE_RETURN); }, [&] { game.hold(SDL_SCANCODE_D, true); });
}

TEST(Devices, EachTouchSchemeAlonePlaysFromTheTitleToTheResults) {
    const Content content = test_content(brief_life);
    for (const TouchScheme scheme : {TouchScheme::one_stick, TouchScheme::twin_sticks, TouchScheme::tap_to_move}) {
        SCOPED_TRACE(name_of(scheme));
        GameDriver game{content, {.touch = scheme}};
        play_from_title_to_results(
            game, [&] { game.tap(game.controls().front().box.centre()); },
            [&] {
                if (scheme == TouchScheme::tap_to_move) return game.tap({300, 0});
                game.touch(SDL_FINGERDOWN, {-300, 100});
                game.touch(SDL_FINGERMOTION, {-200, 100});
                if (scheme == TouchScheme::one_stick) return;
                game.touch(SDL_FINGERDOWN, {200, 0}, 1);
                game.touch(SDL_FINGERMOTION, {200, -90}, 1);
            });
    }
}

TEST(Devices, UnpluggingThePadInUsePausesAndAnotherPlaysOn) {
    const Content content = test_content();
    GameDriver game{content};
    game.start_run_by_keyboard();
    {
        const VirtualPad idle;
        game.wait();
    }
    game.wait();
    EXPECT_EQ(game.screen(), "hud") << "nobody was holding that one";
    {
        VirtualPad pad;
        game.wait();
        pad.tilt(SDL_CONTROLLER_AXIS_LEFTX, {0, 1});
        game.wait(0.5F);
    }
    game.wait();
    EXPECT_EQ(game.screen(), "pause");

    const Vec2 left_at = game.self().position;
    VirtualPad other;
    game.wait(InputGuard::reaction_time);
    game.press(other, SDL_CONTROLLER_BUTTON_A);
    other.tilt(SDL_CONTROLLER_AXIS_LEFTX, {0.5F, 0});
    game.wait(1);
    EXPECT_THAT(game.self().position, IsNear(left_at + Vec2{2.5F, 0}, 0.5)) << "half a tilt walks";
}

TEST(Devices, TheStickKeepsTheAimUntilTheMouseMoves) {
    const Content content = test_content();
    GameDriver game{content};
    game.start_run_by_keyboard();
    VirtualPad pad;
    game.wait();
    for (const Vec2 deflection : {Vec2{-1, 0}, Vec2{0, 0.3F}, Vec2{}}) {
        pad.tilt(SDL_CONTROLLER_AXIS_RIGHTX, deflection);
        game.wait(1);
        EXPECT_THAT(game.self().facing, IsNear(Vec2{-1, 0}, 0.01));
    }
    SDL_Event moved{.motion = {.type = SDL_MOUSEMOTION, .x = 1100, .y = 360, .xrel = 1}};
    SDL_PushEvent(&moved);
    game.wait(1);
    EXPECT_THAT(game.self().facing, IsNear(Vec2{1, 0}, 0.1));
}

TEST(Devices, AStationaryMouseDoesNotTakeFocusFromAPad) {
    const Content content = test_content();
    GameDriver game{content};
    VirtualPad pad;
    game.wait();
    game.press(pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    const Vec2 over = game.controls().back().box.centre() + Vec2{560, 360};
    SDL_Event still{.motion = {.type = SDL_MOUSEMOTION, .x = static_cast<int>(over.x), .y = static_cast<int>(over.y)}};
    SDL_PushEvent(&still);
    game.wait();
    EXPECT_EQ(game.focus(), 1);
    EXPECT_EQ(game.services().party.device_of(0), Device::xbox);
}

TEST(Devices, DisconnectingTheActivePadPausesEvenTogetherWithAnIdleOne) {
    const Content content = test_content();
    GameDriver game{content};
    game.start_run_by_keyboard();
    {
        const VirtualPad idle;
        VirtualPad used;
        game.wait();
        used.tilt(SDL_CONTROLLER_AXIS_LEFTX, {0, 1});
        game.wait(0.5F);
    }
    game.wait();
    EXPECT_EQ(game.screen(), "pause");
}

TEST(Devices, OneStickTouchHasATenPercentDeadZoneAndFacesTheMoveDirection) {
    const Content content = test_content();
    GameDriver game{content, {.touch = TouchScheme::one_stick}};
    game.start_run_by_keyboard();
    game.touch(SDL_FINGERDOWN, {});
    game.touch(SDL_FINGERMOTION, {-0.09F * touch_stick_radius, 0});
    EXPECT_EQ(game.self().position, Vec2{});
    game.touch(SDL_FINGERMOTION, {-0.2F * touch_stick_radius, 0});
    game.wait(1);
    EXPECT_LT(game.self().position.x, -0.5);
    EXPECT_THAT(game.self().facing, IsNear(Vec2{-1, 0}, 0.01));
}

TEST(Devices, TouchDeadZoneAndAimThresholdComeFromContent) {
    const Content content = test_content("[rules.test.controls]\nthumb_dead_zone = 0.5\nstick_takes_aim = 0.8");
    GameDriver game{content};
    game.start_run_by_keyboard();
    game.touch(SDL_FINGERDOWN, {-300, 0});
    game.touch(SDL_FINGERMOTION, {-300, 0.4F * touch_stick_radius});
    game.touch(SDL_FINGERDOWN, {200, 0}, 1);
    game.touch(SDL_FINGERMOTION, {200 - 0.8F * touch_stick_radius, 0}, 1);
    game.wait(1);
    EXPECT_EQ(game.self().position, Vec2{});
    EXPECT_GT(game.self().facing.x, -0.5);
    game.touch(SDL_FINGERMOTION, {200 - touch_stick_radius, 0}, 1);
    game.wait(1);
    EXPECT_THAT(game.self().facing, IsNear(Vec2{-1, 0}, 0.01));
}

TEST(Devices, AStickThatDriftsWithinTheChosenDeadZoneIsStill) {
    const Content content = test_content();
    for (const int dead_zone : {20, 40}) {
        GameDriver game{content, {.dead_zone = dead_zone}};
        game.start_run_by_keyboard();
        VirtualPad pad;
        game.wait();
        pad.tilt(SDL_CONTROLLER_AXIS_LEFTX, {0.35F, 0});
        game.wait(1);
        EXPECT_EQ(game.self().position == Vec2{}, dead_zone == 40);
    }
}

TEST(Devices, ThePotionButtonCapturesATouchOnlyWhileShown) {
    const Vec2 extent{560, 360};
    const Vec2 position = touch_buttons({.extent = extent}, {.potion = true}).back().centre;
    for (const bool has_potions : {false, true}) {
        Touch touch;
        Input input;
        touch.press({}, {position.x / extent.x, -position.y / extent.y}, {.extent = extent}, {has_potions}, input);
        touch.poll(extent, TouchScheme::twin_sticks, input);
        EXPECT_EQ(input.potion, has_potions);
        EXPECT_EQ(input.touch_sticks.empty(), has_potions);
    }
}

TEST(Devices, TheSameFingerIdOnTwoTouchDevicesIsTwoTouches) {
    const Vec2 extent{560, 360};
    Touch touch;
    Input input;
    touch.press({1, 0}, {-0.3F, 0}, {.extent = extent}, {}, input);
    touch.press({2, 0}, {0.3F, 0}, {.extent = extent}, {}, input);
    touch.drag({1, 0}, {-0.3F, 0.9F});
    touch.release({2, 0});
    touch.poll(extent, TouchScheme::twin_sticks, input);
    EXPECT_THAT(input.move, IsNear(Vec2{0, 1}, 0.01));
}

TEST(Devices, GuestsJoinChooseAtOnceAndABotStandsInForAPadThatIsLost) {
    const Content content = test_content(std::string{brief_life} + "[characters.other]\nextends = 'hero'");
    GameDriver game{content};
    std::optional<VirtualPad> guest{std::in_place};
    game.wait();
    game.press(*guest, SDL_CONTROLLER_BUTTON_START);
    game.start_run_by_keyboard();
    ASSERT_EQ(game.screen(), "characters") << "the guest's choice is their own";
    game.pick(*guest, 1);
    game.press(SDL_SCANCODE_RETURN);
    EXPECT_NE(game.self(0).character, game.self(1).character);

    const Vec2 host_at = game.self(0).position;
    const Vec2 guest_at = game.self(1).position;
    guest->tilt(SDL_CONTROLLER_AXIS_LEFTX, {0, 1});
    game.wait(0.2F);
    guest->tilt(SDL_CONTROLLER_AXIS_LEFTX, {});
    EXPECT_EQ(game.self(0).position, host_at);
    EXPECT_GT(game.self(1).position.y, guest_at.y + 0.9);

    guest->pull_trigger(true);
    for (int i = 0; i < 40 && game.screen() != "party_cards"; ++i) {
        if (game.screen() == "chest") game.press(SDL_SCANCODE_RETURN);
        game.wait(0.5F);
    }
    game.press(*guest, SDL_CONTROLLER_BUTTON_A);
    EXPECT_TRUE(game.view().offers[0].player) << "the guest's pad chose the host's card";
    EXPECT_FALSE(game.view().offers[1].player) << "the guest had to wait for the host";
    game.press(SDL_SCANCODE_RETURN);
    ASSERT_EQ(game.screen(), "hud");

    guest.reset();
    game.wait();
    EXPECT_EQ(game.screen(), "pause");
    game.press(SDL_SCANCODE_RETURN);
    EXPECT_FALSE(game.app->session().is_human(1));
    guest.emplace();
    game.wait();
    game.press(*guest, SDL_CONTROLLER_BUTTON_START);
    game.wait();
    EXPECT_TRUE(game.app->session().is_human(1));
}

TEST(Devices, AGuestWhoLostTheirPadIsNotInTheNextRun) {
    const Content content = test_content();
    GameDriver game{content};
    std::optional<VirtualPad> guest{std::in_place};
    game.wait();
    game.press(*guest, SDL_CONTROLLER_BUTTON_START);
    game.start_run_by_keyboard();
    game.press(*guest, SDL_CONTROLLER_BUTTON_A);
    ASSERT_EQ(game.screen(), "hud");
    ASSERT_EQ(game.view().players.size(), 2);
    guest.reset();
    game.wait();
    VirtualPad host;
    for (const char* label : {"Abandon the run", "Abandon it", "Title"}) {
        game.wait();
        game.pick(host, game.index_of(label));
    }
    ASSERT_EQ(game.screen(), "title");
    game.start_run_by_keyboard();
    ASSERT_EQ(game.screen(), "hud");
    EXPECT_EQ(game.view().players.size(), 1);
}

TEST(Devices, APadWalksEveryMenuAndReachesEveryControl) {
    constexpr int pause = -1;
    constexpr int play_on = -2;
    const Content content = test_content(brief_life);
    std::set<std::string_view> screens;
    std::set<int> progress_tried;
    std::set<std::tuple<std::string_view, std::type_index, std::string>> tried;
    for (std::deque<std::vector<int>> walks(1); !walks.empty(); walks.pop_front()) {
        GameDriver game{content, {.auto_fire = true}};
        VirtualPad pad;
        game.wait();
        for (const int step : walks.front()) {
            if (step == pause)
                game.press(pad, SDL_CONTROLLER_BUTTON_START);
            else if (step != play_on)
                game.pick(pad, step);
            else
                game.wait_for_next_screen();
            if (game.screen() == "chest") game.wait(3);
        }
        const auto walk_on = [&](int step) { walks.emplace_back(walks.front()).push_back(step); };
        screens.insert(game.screen());
        if (game.services().online.is_in_run()) continue; // the same screens are walked offline
        if (game.screen() == "hud" &&
            progress_tried.insert(game.view().level + game.self().build.level_of(grantable_named(content, "zap")))
                .second)
            for (const int step : {pause, play_on}) walk_on(step);
        ASSERT_EQ(menu_routes_in(game.top().menu()).size(), std::max<std::size_t>(game.controls().size(), 1))
            << game.screen();
        for (int i = 0; i < std::ssize(game.controls()); ++i) {
            // Controls with the same type of action do the same thing, unless they are tabs or open screens.
            const Control& control = game.controls()[i];
            const bool is_tab = bool{control.on_focus};
            const bool by_label = is_tab || game.screen() == "title" || control.label == "Menus and cards";
            if (tried
                    .emplace(is_tab ? "" : game.screen(), control.on_press.target_type(), by_label ? control.label : "")
                    .second)
                walk_on(i);
        }
    }
    EXPECT_THAT(screens, testing::IsSupersetOf(all_screen_names));
}

TEST(Devices, ClickToMoveStopsAtTheTarget) {
    const Content content = test_content();
    GameDriver game{content, {.click_to_move = true}};
    game.start_run_by_keyboard();
    game.click({760, 360});
    game.wait(3);
    const Vec2 reached = game.self().position;
    EXPECT_THAT(reached, IsNear(Vec2{6, 0}, 1.5));
    game.wait(1);
    EXPECT_EQ(game.self().position, reached);
}

TEST(Devices, AutoAimAndAutoFireKillWithoutMouseInput) {
    const Content content = test_content("[enemies.dummy]\nspeed = 9\nhealth = 20\n[stages.arena.director]\nevents = "
                                         "[{ at = 0, enemy = 'dummy', count = 3 }]");
    for (const bool helped : {false, true}) {
        GameDriver game{content, {.auto_aim = helped, .auto_fire = helped}};
        game.start_run_by_keyboard();
        game.wait(8);
        EXPECT_EQ(game.view().kills, helped ? 3 : 0);
    }
}

TEST(Devices, ATouchWhereAHiddenButtonWouldBeStartsAStick) {
    const CanvasShape shape{.extent = {560, 360}};
    for (const TouchButton& button : touch_buttons(shape, {})) {
        Touch touch;
        Input input;
        touch.press({}, {button.centre.x / 560, -button.centre.y / 360}, shape, {.ability = false, .camera = false},
                    input);
        touch.poll(shape.extent, TouchScheme::twin_sticks, input);
        EXPECT_EQ(input.touch_sticks.empty(), button.action == InputAction::pause);
    }
}

} // namespace
} // namespace totality
