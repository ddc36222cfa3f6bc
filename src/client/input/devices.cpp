#include "client/input/devices.h"

#include <SDL.h>

namespace totality {
namespace {

constexpr std::array<std::pair<Intent, SDL_Scancode>, 3> hotkeys{
    {{Intent::reroll, SDL_SCANCODE_R}, {Intent::skip, SDL_SCANCODE_X}, {Intent::banish, SDL_SCANCODE_B}}};

void press(Input& input, SDL_Scancode key) {
    for (const auto& [intent, bound] : hotkeys)
        if (key == bound) input.menu.hotkey = intent;
    switch (key) {
        case SDL_SCANCODE_W:
        case SDL_SCANCODE_UP: --input.menu.move; break;
        case SDL_SCANCODE_S:
        case SDL_SCANCODE_DOWN: ++input.menu.move; break;
        case SDL_SCANCODE_A:
        case SDL_SCANCODE_LEFT: --input.menu.across; break;
        case SDL_SCANCODE_D:
        case SDL_SCANCODE_RIGHT: ++input.menu.across; break;
        case SDL_SCANCODE_SPACE:
        case SDL_SCANCODE_LSHIFT: input.ability = true; break;
        case SDL_SCANCODE_Q: input.potion = true; break;
        case SDL_SCANCODE_RETURN:
        case SDL_SCANCODE_KP_ENTER:
        case SDL_SCANCODE_E: input.menu.confirm = true; break;
        case SDL_SCANCODE_ESCAPE:
        case SDL_SCANCODE_P: input.pause = input.menu.back = true; break;
        case SDL_SCANCODE_C:
        case SDL_SCANCODE_TAB: input.switch_camera = true; break;
        case SDL_SCANCODE_F11: input.fullscreen = true; break;
        default:
            if (key >= SDL_SCANCODE_1 && key <= SDL_SCANCODE_9) input.menu.shortcut = key - SDL_SCANCODE_1;
    }
}

void handle(Input& input, const SDL_Event& event) {
    switch (event.type) {
        case SDL_QUIT: input.quit = true; break;
        case SDL_KEYDOWN:
            // Repeats are ignored, so that a key still held from walking does not spin a menu's focus.
            if (event.key.repeat == 0) press(input, event.key.keysym.scancode);
            break;
        case SDL_WINDOWEVENT:
            input.lost_focus = input.lost_focus || event.window.event == SDL_WINDOWEVENT_FOCUS_LOST;
            break;
        case SDL_MOUSEMOTION:
            input.look += {static_cast<float>(event.motion.xrel), -static_cast<float>(event.motion.yrel)};
            input.menu.pointed = true;
            break;
        case SDL_MOUSEBUTTONDOWN:
            if (event.button.button == SDL_BUTTON_LEFT) input.fire = input.menu.click = true;
            if (event.button.button == SDL_BUTTON_MIDDLE) input.potion = true;
            if (event.button.button == SDL_BUTTON_RIGHT) input.ability = true;
            break;
        default: break;
    }
}

std::string label(SDL_Scancode key) {
    return SDL_GetKeyName(SDL_GetKeyFromScancode(key));
}

} // namespace

Input read_input(Size window, const Listener& listener) {
    Input input;
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        handle(input, event);
        if (listener && !listener(event)) break;
    }

    const Uint8* keys = SDL_GetKeyboardState(nullptr);
    const auto held = [keys](SDL_Scancode one, SDL_Scancode other) {
        return keys[one] != 0 || keys[other] != 0 ? 1.0F : 0.0F;
    };
    input.move = {held(SDL_SCANCODE_D, SDL_SCANCODE_RIGHT) - held(SDL_SCANCODE_A, SDL_SCANCODE_LEFT),
                  held(SDL_SCANCODE_W, SDL_SCANCODE_UP) - held(SDL_SCANCODE_S, SDL_SCANCODE_DOWN)};

    int x = 0;
    int y = 0;
    input.fire = (SDL_GetMouseState(&x, &y) & SDL_BUTTON_LMASK) != 0 || input.fire;
    input.pointer = {2 * static_cast<float>(x) / static_cast<float>(window.width) - 1,
                     1 - 2 * static_cast<float>(y) / static_cast<float>(window.height)};
    return input;
}

std::string movement_keys() {
    return label(SDL_SCANCODE_W) + label(SDL_SCANCODE_A) + label(SDL_SCANCODE_S) + label(SDL_SCANCODE_D);
}

std::string key_for(Intent intent) {
    for (const auto& [wanted, key] : hotkeys)
        if (wanted == intent) return label(key);
    return {};
}

std::string potion_key() {
    return label(SDL_SCANCODE_Q);
}

std::string camera_key() {
    return label(SDL_SCANCODE_C);
}

} // namespace totality
