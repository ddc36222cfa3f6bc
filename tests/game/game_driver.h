/// Drives the game without a window through real SDL events from keys, virtual gamepads and touches.
#pragma once

#include "client/input/devices.h"
#include "game/test_game.h"
#include "support/menu_routes.h"
#include <SDL2/SDL.h>

namespace totality {

class VirtualPad {
public:
    VirtualPad()
        : joystick_(SDL_JoystickOpen(SDL_JoystickAttachVirtual(
              SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0))) {
        pull_trigger(false);
        SDL_JoystickSetVirtualAxis(joystick_, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
    }
    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;
    ~VirtualPad() {
        for (int i = 0; i < SDL_NumJoysticks(); ++i)
            if (SDL_JoystickGetDeviceInstanceID(i) == SDL_JoystickInstanceID(joystick_)) SDL_JoystickDetachVirtual(i);
        SDL_JoystickClose(joystick_);
    }

    void hold(SDL_GameControllerButton button, bool down) {
        SDL_JoystickSetVirtualButton(joystick_, button, down ? 1 : 0);
    }
    void pull_trigger(bool down) {
        SDL_JoystickSetVirtualAxis(joystick_, SDL_CONTROLLER_AXIS_TRIGGERRIGHT,
                                   down ? SDL_JOYSTICK_AXIS_MAX : SDL_JOYSTICK_AXIS_MIN);
    }
    /// `x_axis` selects the stick.
    void tilt(SDL_GameControllerAxis x_axis, Vec2 deflection) {
        SDL_JoystickSetVirtualAxis(joystick_, x_axis, static_cast<Sint16>(deflection.x * SDL_JOYSTICK_AXIS_MAX));
        SDL_JoystickSetVirtualAxis(joystick_, x_axis + 1, static_cast<Sint16>(-deflection.y * SDL_JOYSTICK_AXIS_MAX));
    }

private:
    SDL_Joystick* joystick_;
};

struct GameDriver : TestGame {
    enum class Start : std::uint8_t { at_the_title, in_a_run };

    explicit GameDriver(const Content& game_content, const Settings& settings = {}, Start start = Start::at_the_title)
        : TestGame(game_content, 3 * tick_seconds) {
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        launch({.skip_title = start == Start::in_a_run, .settings = settings, .user_paths = {folder.path}});
    }

    /// Runs one frame on what the devices report.
    void wait() {
        frame(devices.read({app->settings(), window, frame_seconds, app->in_control(), app->guest_pads(),
                            app->touch_extras(), wide_shape(window), app->takes_text()}));
    }
    void wait(float seconds) {
        for (int left = ticks(seconds).count; left > 0; left -= 3) wait();
    }
    /// Waits until another screen is open and accepts input, or for 30 seconds.
    void wait_for_next_screen() {
        const std::string_view before = screen();
        for (int i = 0; i < 600 && screen() == before; ++i) wait();
        wait(0.5F);
    }

    void start_run_by_keyboard() {
        for (int i = 0; i < 3; ++i) press(SDL_SCANCODE_RETURN);
    }

    void hold(SDL_Scancode key, bool down) {
        SDL_Event event{.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                                .keysym = {.scancode = key,
                                           .sym = key == SDL_SCANCODE_RETURN   ? SDLK_RETURN
                                                  : key == SDL_SCANCODE_ESCAPE ? SDLK_ESCAPE
                                                                               : SDLK_UNKNOWN}}};
        SDL_PushEvent(&event);
        wait();
    }
    void press(SDL_Scancode key) {
        for (const bool down : {true, false}) hold(key, down);
    }
    void press(VirtualPad& pad, SDL_GameControllerButton button) {
        for (const bool down : {true, false}) {
            pad.hold(button, down);
            wait();
        }
    }
    /// In pixels.
    void click(Vec2 at) {
        const auto x = static_cast<int>(at.x);
        const auto y = static_cast<int>(at.y);
        SDL_Event moved{.motion = {.type = SDL_MOUSEMOTION, .x = x, .y = y, .xrel = 1}};
        SDL_PushEvent(&moved);
        for (const Uint32 type : {SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP}) {
            SDL_Event event{.button = {.type = type, .button = SDL_BUTTON_LEFT, .x = x, .y = y}};
            SDL_PushEvent(&event);
            wait();
        }
    }

    /// In canvas units.
    void touch(SDL_EventType type, Vec2 at, SDL_FingerID finger = 0) {
        SDL_Event event{.tfinger = {.type = type, .fingerId = finger, .x = at.x / 1120 + 0.5F, .y = at.y / 720 + 0.5F}};
        SDL_PushEvent(&event);
        wait();
    }
    void tap(Vec2 at) {
        for (const SDL_EventType type : {SDL_FINGERDOWN, SDL_FINGERUP}) touch(type, at, 9);
    }

    /// Moves the focus to a control with the D-pad, and presses it.
    void pick(VirtualPad& pad, int control) {
        if (top().traits().pauses_game) wait(InputGuard::reaction_time + frame_seconds);
        const std::vector<MenuInput> route = menu_routes_in(top().menu()).at(control);
        for (const MenuInput& arrow : route)
            press(pad, arrow.move_y > 0   ? SDL_CONTROLLER_BUTTON_DPAD_DOWN
                       : arrow.move_y < 0 ? SDL_CONTROLLER_BUTTON_DPAD_UP
                       : arrow.move_x > 0 ? SDL_CONTROLLER_BUTTON_DPAD_RIGHT
                                          : SDL_CONTROLLER_BUTTON_DPAD_LEFT);
        press(pad, SDL_CONTROLLER_BUTTON_A);
    }

    Devices devices;
};

} // namespace totality
