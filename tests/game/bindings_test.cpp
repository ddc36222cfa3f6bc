#include "game/game_driver.h"

namespace totality {
namespace {

void tap_each(GameDriver& game, std::initializer_list<const char*> labels) {
    for (const char* label : labels) game.tap(game.controls()[game.index_of(label)].box.centre());
}

/// From the title, opens the second page of bindings and starts rebinding one slot.
void listen_for(GameDriver& game, InputAction action, std::size_t slot) {
    tap_each(game, {"Options", "Keys and buttons", "Menus and cards"});
    const int index = game.index_of(input_action_labels[static_cast<std::size_t>(action)], static_cast<int>(slot));
    game.tap(game.controls()[index].box.centre());
}

TEST(Bindings, AKeyIsBoundOnTheScreenAndItsConflictIsKnown) {
    const Content content = test_content();
    GameDriver game{content};
    tap_each(game, {"Options", "Keys and buttons", "Walk up"});
    game.press(SDL_SCANCODE_Q);
    EXPECT_EQ(game.app->settings().bindings.find_conflict(InputAction::up, 0), InputAction::potion);
    for (const SDL_Scancode key : {SDL_SCANCODE_RETURN, SDL_SCANCODE_I, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_ESCAPE})
        game.press(key);
    EXPECT_EQ(game.app->settings().bindings.find_conflict(InputAction::up, 0), std::nullopt);

    game.tap(game.controls().front().box.centre());
    for (int i = 0; i < 2; ++i) game.press(SDL_SCANCODE_RETURN);
    game.press(SDL_SCANCODE_W);
    EXPECT_EQ(game.self().position, Vec2{});
    game.press(SDL_SCANCODE_I);
    EXPECT_GT(game.self().position.y, 0);
}

TEST(Bindings, KeysBindByScancodeIncludingOnesThatSdlCannotName) {
    const Content content = test_content();
    GameDriver game{content, {.bindings = {.right = {"Key 100"}}}};
    game.start_run_by_keyboard();
    SDL_Event french_z{.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = SDL_SCANCODE_W, .sym = SDLK_z}}};
    SDL_PushEvent(&french_z);
    game.press(SDL_SCANCODE_NONUSBACKSLASH);
    EXPECT_GT(game.self().position.x, 0);
    EXPECT_GT(game.self().position.y, 0);
}

TEST(Bindings, EveryActionRespondsToItsBoundKey) {
    Devices devices;
    for (std::size_t action_index = 0; action_index < input_action_labels.size(); ++action_index) {
        const auto action = static_cast<InputAction>(action_index);
        Settings settings;
        settings.bindings[action] = {"K"};
        SDL_Event down{.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = SDL_SCANCODE_K}}};
        SDL_PushEvent(&down);
        const Input input = devices.read({settings, GameDriver::window, 0, !is_menu_action(action)});
        const std::array done{input.move == Vec2{0, 1},
                              input.move == Vec2{0, -1},
                              input.move == Vec2{-1, 0},
                              input.move == Vec2{1, 0},
                              input.fire,
                              input.ability,
                              input.potion,
                              input.mark,
                              input.switch_camera,
                              input.menu.back && action != InputAction::back,
                              input.fullscreen,
                              input.menu.confirm,
                              input.menu.back && action == InputAction::back,
                              input.menu.hotkey == InputAction::reroll,
                              input.menu.hotkey == InputAction::skip,
                              input.menu.hotkey == InputAction::banish,
                              input.menu.shortcut == 0,
                              input.menu.shortcut == 1,
                              input.menu.shortcut == 2,
                              input.menu.shortcut == 3,
                              input.menu.shortcut == 4};
        EXPECT_TRUE(done.at(action_index)) << input_action_labels[action_index];
        EXPECT_EQ(std::ranges::count(done, true), 1) << input_action_labels[action_index];
    }
}

TEST(Bindings, AKeyThatIsBeingBoundDoesNothingElse) {
    const Content content = test_content();
    GameDriver game{content};
    tap_each(game, {"Options", "Keys and buttons", "Walk up"});
    game.press(SDL_SCANCODE_F11);
    EXPECT_EQ(game.app->settings().bindings.up[0], "F11");
    EXPECT_FALSE(game.app->settings().full_screen);
}

TEST(Bindings, DefaultBindingsDoNotConflict) {
    for (std::size_t action_index = 0; action_index < input_action_labels.size(); ++action_index)
        for (std::size_t slot = 0; slot <= pad_slot; ++slot)
            EXPECT_EQ(Bindings{}.find_conflict(static_cast<InputAction>(action_index), slot), std::nullopt)
                << input_action_labels[action_index];
}

TEST(Bindings, ConfirmAndBackSwapButtonsInsteadOfSharingOne) {
    const Content content = test_content();
    GameDriver game{content};
    VirtualPad pad;
    listen_for(game, InputAction::back, pad_slot);
    game.press(pad, SDL_CONTROLLER_BUTTON_A);
    EXPECT_EQ((Prompts{game.app->settings().bindings, Translator{}, Device::xbox}).confirm_hint(ConfirmAction::begin),
              "B to begin. A to go back");
    for (int i = 0; i < 2; ++i) game.press(pad, SDL_CONTROLLER_BUTTON_A);
    ASSERT_EQ(game.screen(), "title");
    game.press(pad, SDL_CONTROLLER_BUTTON_B);
    EXPECT_EQ(game.screen(), "options");
}

TEST(Bindings, MenusAcceptEnterAndEscapeEvenWhenUnbound) {
    const Content content = test_content();
    GameDriver game{content, {.bindings = {.pause = {}, .choose = {}, .back = {}}}};
    game.press(SDL_SCANCODE_RETURN);
    EXPECT_EQ(game.screen(), "characters");
    game.press(SDL_SCANCODE_ESCAPE);
    EXPECT_EQ(game.screen(), "title");
}

TEST(Bindings, AMenusKeyDoesNothingInPlay) {
    const Content content = test_content();
    GameDriver game{content, {.bindings = {.back = {"K"}}}};
    game.start_run_by_keyboard();
    game.press(SDL_SCANCODE_K);
    EXPECT_EQ(game.screen(), "hud");
}

TEST(Bindings, AGuestsPadCanBindAButton) {
    const Content content = test_content();
    GameDriver game{content};
    VirtualPad guest;
    game.wait();
    game.press(guest, SDL_CONTROLLER_BUTTON_START);
    ASSERT_EQ(game.app->guest_pads().size(), 1);
    listen_for(game, InputAction::card_2, pad_slot);
    game.press(guest, SDL_CONTROLLER_BUTTON_X);
    EXPECT_EQ(game.app->settings().bindings.card_2[pad_slot], "x");
}

TEST(Bindings, APadJoinsAndLeavesWithThePauseButton) {
    const Content content = test_content();
    Settings settings;
    settings.bindings.bind(InputAction::pause, pad_slot, "back");
    EXPECT_EQ((Prompts{settings.bindings, Translator{}}).join_label(), "View");
    GameDriver game{content, settings};
    VirtualPad guest;
    game.wait();
    game.press(guest, SDL_CONTROLLER_BUTTON_BACK);
    ASSERT_EQ(game.app->guest_pads().size(), 1);
    game.press(guest, SDL_CONTROLLER_BUTTON_START);
    ASSERT_EQ(game.app->guest_pads().size(), 1);
    game.press(guest, SDL_CONTROLLER_BUTTON_BACK);
    EXPECT_TRUE(game.app->guest_pads().empty());
    EXPECT_EQ(game.screen(), "title");
}

TEST(Bindings, SwappedSticksWalkByTheRightAndAimByTheLeft) {
    const Content content = test_content();
    GameDriver game{content};
    tap_each(game, {"Options", "Keys and buttons", "Swap sticks", "Back", "Back"});
    tap_each(game, {"Begin"});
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
