#include "client/ui/key_table.h"
#include "game/hands.h"

namespace totality {
namespace {

void tap_each(Hands& game, std::initializer_list<Intent> intents) {
    for (const Intent intent : intents)
        game.tap(std::ranges::find(game.top().controls, intent, &Control::intent)->box.centre());
}

/// From the title, opens the second page of bindings and starts rebinding one slot.
void listen_for(Hands& game, Deed action, std::size_t slot) {
    tap_each(game, {Intent::open_options, Intent::open_bindings});
    game.tap(game.top().controls[1].box.centre());
    game.tap(std::ranges::find_if(game.top().controls, [&](const Control& control) {
                 return control.intent == Intent::rebind && binding_slot(control.subject) == std::pair{action, slot};
             })->box.centre());
}

TEST(Bindings, AKeyIsBoundOnTheScreenAndItsConflictIsKnown) {
    const Content content = test_content();
    Hands game{content};
    tap_each(game, {Intent::open_options, Intent::open_bindings, Intent::rebind});
    game.press(SDL_SCANCODE_Q);
    EXPECT_EQ(game.flow.settings().bindings.rival(Deed::up, 0), Deed::potion);
    for (const SDL_Scancode key : {SDL_SCANCODE_RETURN, SDL_SCANCODE_I, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_ESCAPE})
        game.press(key);
    EXPECT_EQ(game.flow.settings().bindings.rival(Deed::up, 0), std::nullopt);

    game.tap(game.top().controls.front().box.centre());
    for (int i = 0; i < 2; ++i) game.press(SDL_SCANCODE_RETURN);
    game.press(SDL_SCANCODE_W);
    EXPECT_EQ(game.self().position, Vec2{});
    game.press(SDL_SCANCODE_I);
    EXPECT_GT(game.self().position.y, 0);
}

TEST(Bindings, KeysBindByScancodeIncludingOnesThatSdlCannotName) {
    const Content content = test_content();
    Hands game{content, {.bindings = {.right = {"Key 100"}}}};
    game.begin_by_keys();
    SDL_Event french_z{.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = SDL_SCANCODE_W, .sym = SDLK_z}}};
    SDL_PushEvent(&french_z);
    game.press(SDL_SCANCODE_NONUSBACKSLASH);
    EXPECT_GT(game.self().position.x, 0);
    EXPECT_GT(game.self().position.y, 0);
}

TEST(Bindings, EveryActionRespondsToItsBoundKey) {
    Devices devices;
    for (std::size_t deed = 0; deed < deed_labels.size(); ++deed) {
        const auto action = static_cast<Deed>(deed);
        Settings settings;
        settings.bindings[action] = {"K"};
        SDL_Event down{.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = SDL_SCANCODE_K}}};
        SDL_PushEvent(&down);
        const Input input = devices.read({settings, Hands::window, 0, !is_for_menus(action)});
        const std::array done{input.move == Vec2{0, 1},
                              input.move == Vec2{0, -1},
                              input.move == Vec2{-1, 0},
                              input.move == Vec2{1, 0},
                              input.fire,
                              input.ability,
                              input.potion,
                              input.switch_camera,
                              input.menu.back && action != Deed::back,
                              input.fullscreen,
                              input.menu.confirm,
                              input.menu.back && action == Deed::back,
                              input.menu.hotkey == Intent::reroll,
                              input.menu.hotkey == Intent::skip,
                              input.menu.hotkey == Intent::banish,
                              input.menu.shortcut == 0,
                              input.menu.shortcut == 1,
                              input.menu.shortcut == 2,
                              input.menu.shortcut == 3,
                              input.menu.shortcut == 4};
        EXPECT_TRUE(done.at(deed)) << deed_labels[deed];
        EXPECT_EQ(std::ranges::count(done, true), 1) << deed_labels[deed];
    }
}

TEST(Bindings, AKeyThatIsBeingBoundDoesNothingElse) {
    const Content content = test_content();
    Hands game{content};
    tap_each(game, {Intent::open_options, Intent::open_bindings, Intent::rebind});
    game.press(SDL_SCANCODE_F11);
    EXPECT_EQ(game.flow.settings().bindings.up[0], "F11");
    EXPECT_FALSE(game.flow.settings().full_screen);
}

TEST(Bindings, DefaultBindingsDoNotConflict) {
    for (std::size_t deed = 0; deed < deed_labels.size(); ++deed)
        for (std::size_t slot = 0; slot <= pad_slot; ++slot)
            EXPECT_EQ(Bindings{}.rival(static_cast<Deed>(deed), slot), std::nullopt) << deed_labels[deed];
}

TEST(Bindings, ConfirmAndBackSwapButtonsInsteadOfSharingOne) {
    const Content content = test_content();
    Hands game{content};
    VirtualPad pad;
    listen_for(game, Deed::back, pad_slot);
    game.press(pad, SDL_CONTROLLER_BUTTON_A);
    EXPECT_EQ((Prompts{game.flow.settings().bindings, Device::xbox}).choosing("begin"), "B to begin. A to go back");
    for (int i = 0; i < 2; ++i) game.press(pad, SDL_CONTROLLER_BUTTON_A);
    ASSERT_EQ(game.screen(), Screen::title);
    game.press(pad, SDL_CONTROLLER_BUTTON_B);
    EXPECT_EQ(game.screen(), Screen::options);
}

TEST(Bindings, MenusAcceptEnterAndEscapeEvenWhenUnbound) {
    const Content content = test_content();
    Hands game{content, {.bindings = {.pause = {}, .choose = {}, .back = {}}}};
    game.press(SDL_SCANCODE_RETURN);
    EXPECT_EQ(game.screen(), Screen::stages);
    game.press(SDL_SCANCODE_ESCAPE);
    EXPECT_EQ(game.screen(), Screen::title);
}

TEST(Bindings, AMenusKeyDoesNothingInPlay) {
    const Content content = test_content();
    Hands game{content, {.bindings = {.back = {"K"}}}};
    game.begin_by_keys();
    game.press(SDL_SCANCODE_K);
    EXPECT_EQ(game.screen(), Screen::hud);
}

TEST(Bindings, AGuestsPadCanBindAButton) {
    const Content content = test_content();
    Hands game{content};
    VirtualPad guest;
    game.wait();
    game.press(guest, SDL_CONTROLLER_BUTTON_START);
    ASSERT_EQ(game.flow.guests().size(), 1);
    listen_for(game, Deed::card_2, pad_slot);
    game.press(guest, SDL_CONTROLLER_BUTTON_X);
    EXPECT_EQ(game.flow.settings().bindings.card_2[pad_slot], "x");
}

TEST(Bindings, APadJoinsAndLeavesWithThePauseButton) {
    const Content content = test_content();
    Settings settings;
    settings.bindings.bind(Deed::pause, pad_slot, "back");
    EXPECT_EQ(Prompts{settings.bindings}.joining(), "View");
    Hands game{content, settings};
    VirtualPad guest;
    game.wait();
    game.press(guest, SDL_CONTROLLER_BUTTON_BACK);
    ASSERT_EQ(game.flow.guests().size(), 1);
    game.press(guest, SDL_CONTROLLER_BUTTON_START);
    ASSERT_EQ(game.flow.guests().size(), 1);
    game.press(guest, SDL_CONTROLLER_BUTTON_BACK);
    EXPECT_TRUE(game.flow.guests().empty());
    EXPECT_EQ(game.screen(), Screen::title);
}

TEST(Bindings, SwappedSticksWalkByTheRightAndAimByTheLeft) {
    const Content content = test_content();
    Hands game{content};
    tap_each(game, {Intent::open_options, Intent::open_bindings, Intent::swap_sticks, Intent::close, Intent::close});
    tap_each(game, {Intent::open_stages});
    for (int i = 0; i < 2; ++i) game.press(SDL_SCANCODE_RETURN);
    VirtualPad pad;
    game.wait();
    pad.tilt(SDL_CONTROLLER_AXIS_RIGHTX, {0, 1});
    pad.tilt(SDL_CONTROLLER_AXIS_LEFTX, {-1, 0});
    game.wait(1);
    EXPECT_THAT(game.self().position, IsNear(Vec2{0, 6}, 0.5));
    EXPECT_THAT(game.self().facing, IsNear(Vec2{-1, 0}, 0.05));
}

} // namespace
} // namespace totality
