#include "client/input/devices.h"

#include "client/window/clipboard.h"
#include "platform/host.h"

#include <SDL.h>

namespace totality {
namespace {

constexpr const char* left_mouse_button = "Mouse 1";

void apply_action(InputAction action, bool in_play, Input& input) {
    switch (action) {
        case InputAction::fire: input.fire = true; break;
        case InputAction::ability: input.ability = true; break;
        case InputAction::potion: input.potion = true; break;
        case InputAction::mark: input.mark = true; break;
        case InputAction::camera: input.switch_camera = true; break;
        case InputAction::pause: input.menu.back = true; break;
        case InputAction::full_screen: input.fullscreen = true; break;
        case InputAction::choose: input.menu.confirm = true; break;
        case InputAction::back: input.menu.back = true; break;
        case InputAction::reroll:
        case InputAction::skip:
        case InputAction::banish: input.menu.hotkey = action; break;
        case InputAction::up:
        case InputAction::down:
        case InputAction::left:
        case InputAction::right:
            if (in_play) break;
            input.menu.move_y += action == InputAction::down ? 1 : action == InputAction::up ? -1 : 0;
            input.menu.move_x += action == InputAction::right ? 1 : action == InputAction::left ? -1 : 0;
            break;
        default: input.menu.shortcut = static_cast<int>(action) - static_cast<int>(InputAction::card_1);
    }
}

/// Returns a key's menu navigation action. A key that has one does nothing else in a menu.
std::optional<InputAction> menu_navigation_action(const std::string& name, bool from_pad, const Bindings& bindings) {
    constexpr auto key_names = names("Up", "Down", "Left", "Right");
    constexpr auto pad_names = names("dpup", "dpdown", "dpleft", "dpright");
    const auto& arrows = from_pad ? pad_names : key_names;
    if (const auto arrow = std::ranges::find(arrows, name); arrow != arrows.end())
        return static_cast<InputAction>(arrow - arrows.begin());
    static const Bindings defaults;
    for (const Bindings* each : {&bindings, &defaults})
        for (const InputAction action : {InputAction::choose, InputAction::back})
            if (each->is_bound(action, name, from_pad)) return action;
    return std::nullopt;
}

void apply_button(const std::string& name, bool from_pad, const Bindings& bindings, bool in_play, Input& input) {
    if (in_play)
        input.menu.back = input.menu.back || name == "Escape";
    else if (name == left_mouse_button)
        input.menu.click = true;
    else if (const std::optional<InputAction> action = menu_navigation_action(name, from_pad, bindings))
        return apply_action(*action, false, input);
    for (std::size_t i = 0; i < input_action_labels.size(); ++i) {
        const auto action = static_cast<InputAction>(i);
        if (bindings.is_bound(action, name, from_pad) &&
            !(is_menu_action(action) && (in_play || name == left_mouse_button)))
            apply_action(action, in_play, input);
    }
}

/// Adds a key or button that is down to `input.held`. Pause buttons are left out: they are never used in combat, and a
/// second press must be able to undo the first.
void record_held_button(const std::string& name, bool from_pad, const Bindings& bindings, Input& input) {
    if (name == "Escape" || bindings.is_bound(InputAction::pause, name, from_pad)) return;
    Input in_menu{.menu = input.held};
    apply_button(name, from_pad, bindings, false, in_menu);
    input.held = in_menu.menu;
}

void handle_press(const std::string& name, bool from_pad, const Devices::Context& context, Input& input) {
    input.pressed = name;
    record_held_button(name, from_pad, context.settings.bindings, input);
    apply_button(name, from_pad, context.settings.bindings, context.in_play, input);
}

template <class Holds> void add_held_actions(Holds holds, Input& input) {
    const auto axis = [&](InputAction positive, InputAction negative) {
        return (holds(positive) ? 1.0F : 0.0F) - (holds(negative) ? 1.0F : 0.0F);
    };
    input.move += {axis(InputAction::right, InputAction::left), axis(InputAction::up, InputAction::down)};
    input.fire = input.fire || holds(InputAction::fire);
}

Vec2 to_screen_point(float x, float y) {
    return {2 * x - 1, 1 - 2 * y};
}

} // namespace

Devices::Devices() {
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    if (host().page != nullptr && host().page->prefers_touch()) device_ = Device::touch;
}

void Devices::press_key(const std::string& name, const Context& context, Input& input) {
    device_ = Device::keys;
    if (context.in_play && context.settings.click_to_move && name == left_mouse_button) {
        input.destination = pointer_;
        input.held.click = true;
    } else {
        handle_press(name, false, context, input);
    }
    held_.insert(name);
}

void Devices::handle_key_down(const SDL_Event& event, const Context& context, Input& input) {
    const SDL_Keysym& key = event.key.keysym;
    if (context.takes_text) {
        if (!composition_.empty()) return; // the input method has the keys
        if (key.sym == SDLK_BACKSPACE) input.text += '\b';
        if (key.sym == SDLK_v && (key.mod & (KMOD_CTRL | KMOD_GUI)) != 0) input.text += clipboard_text();
        constexpr std::array menu_keys{SDLK_UP,     SDLK_DOWN,     SDLK_LEFT,  SDLK_RIGHT,
                                       SDLK_RETURN, SDLK_KP_ENTER, SDLK_ESCAPE};
        if (std::ranges::count(menu_keys, key.sym) == 0) return;
    }
    // Key repeats are ignored, so that a movement key that is still held does not cycle a menu's focus.
    if (event.key.repeat == 0 && key.scancode != SDL_SCANCODE_UNKNOWN)
        press_key(key_name(key.scancode), context, input);
}

void Devices::handle_pad_event(const SDL_Event& event, const Context& context, Input& input) {
    // For this event only, `which` is an index in SDL's device list rather than a pad's id.
    if (event.type == SDL_CONTROLLERDEVICEADDED) return pads_.connect(event.cdevice.which);
    const PadId pad{event.cdevice.which};
    const auto other_player = std::ranges::find(input.other_players, pad, &Input::pad);
    const bool is_host_pad = is_pad(device_) && pad == host_pad_;
    if (event.type == SDL_CONTROLLERDEVICEREMOVED && (other_player != input.other_players.end() || is_host_pad))
        (other_player != input.other_players.end() ? *other_player : input).pad_disconnected = true;
    const std::string name = pads_.handle_event(event);
    if (name.empty()) return;
    if (other_player != input.other_players.end()) return handle_press(name, true, context, *other_player);
    if (name == context.settings.bindings.join_button() && !is_host_pad) {
        input.join_request = pad;
        return;
    }
    host_pad_ = pad;
    device_ = pads_.kind_of(pad);
    handle_press(name, true, context, input);
}

void Devices::handle_touch_event(const SDL_Event& event, const Context& context, Input& input) {
    const Finger finger{event.tfinger.touchId, event.tfinger.fingerId};
    const Vec2 at = to_screen_point(event.tfinger.x, event.tfinger.y);
    if (event.type == SDL_FINGERMOTION) {
        touch_.drag(finger, at);
        return menu_touch_.drag(finger, to_canvas(at, context.shape.extent), input.menu);
    }
    if (event.type == SDL_FINGERUP) {
        touch_.release(finger);
        return menu_touch_.release(finger, input.menu);
    }
    device_ = Device::touch;
    input.held.click = true; // only on touch-down, so that a resting finger does not block another
    pointer_ = at;
    if (context.in_play)
        touch_.press(finger, at, context.shape, context.touch_extras, input);
    else
        menu_touch_.press(finger, to_canvas(at, context.shape.extent), input.menu);
}

void Devices::handle_event(const SDL_Event& event, const Context& context, Input& input) {
    const auto point_at = [&](int x, int y) {
        pointer_ = to_screen_point(static_cast<float>(x) / static_cast<float>(context.window.width),
                                   static_cast<float>(y) / static_cast<float>(context.window.height));
    };
    switch (event.type) {
        case SDL_QUIT: input.quit = true; break;
        case SDL_WINDOWEVENT:
            input.lost_focus = input.lost_focus || event.window.event == SDL_WINDOWEVENT_FOCUS_LOST;
            break;
        case SDL_KEYDOWN: handle_key_down(event, context, input); break;
        case SDL_TEXTINPUT:
            input.text += event.text.text;
            composition_.clear();
            break;
        case SDL_TEXTEDITING: composition_ = event.edit.text; break;
        case SDL_TEXTEDITING_EXT:
            composition_ = event.editExt.text;
            SDL_free(event.editExt.text);
            break;
        case SDL_KEYUP: held_.erase(key_name(event.key.keysym.scancode)); break;
        case SDL_MOUSEMOTION:
            point_at(event.motion.x, event.motion.y);
            // SDL also sends motion events for a stationary mouse, when the window opens under it or releases it.
            if (event.motion.xrel == 0 && event.motion.yrel == 0) break;
            input.look += {static_cast<float>(event.motion.xrel), -static_cast<float>(event.motion.yrel)};
            input.menu.pointer_moved = true;
            device_ = Device::keys;
            break;
        case SDL_MOUSEBUTTONDOWN:
            point_at(event.button.x, event.button.y);
            press_key("Mouse " + std::to_string(event.button.button), context, input);
            break;
        case SDL_MOUSEBUTTONUP: held_.erase("Mouse " + std::to_string(event.button.button)); break;
        case SDL_MOUSEWHEEL: input.menu.scroll -= touch_size * event.wheel.preciseY; break;
        case SDL_FINGERDOWN:
        case SDL_FINGERMOTION:
        case SDL_FINGERUP: handle_touch_event(event, context, input); break;
        case SDL_DROPFILE:
            input.files.emplace_back(event.drop.file);
            SDL_free(event.drop.file);
            break;
        default:
            if (event.type >= SDL_CONTROLLERAXISMOTION && event.type <= SDL_CONTROLLERDEVICEREMOVED)
                handle_pad_event(event, context, input);
    }
}

void Devices::poll_pad(PadId pad, const Context& context, Input& input) {
    add_held_actions(
        [&](InputAction action) { return pads_.is_held(pad, context.settings.bindings[action][pad_slot]); }, input);
    for (const std::string& name : pads_.held(pad)) record_held_button(name, true, context.settings.bindings, input);
    const Sticks sticks = pads_.sticks(pad, context.settings);
    input.move += sticks.move;
    input.aim_stick += sticks.aim;
    const Vec2 nudge = pads_.menu_step(pad, sticks.move, context.seconds);
    if (context.in_play) return;
    input.menu.move_x += static_cast<int>(nudge.x);
    input.menu.move_y -= static_cast<int>(nudge.y);
}

Input Devices::read(const Context& context, const Listener& listener) {
    Input input;
    for (const PadId pad : context.other_players) input.other_players.push_back({.pad = pad});
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        handle_event(event, context, input);
        if (listener && !listener(event)) break;
    }

    if (!context.takes_text) composition_.clear();
    input.composition = composition_;
    const bool walks_by_click = context.in_play && context.settings.click_to_move;
    const auto is_held = [&](const std::string& name) {
        return held_.contains(name) && (!walks_by_click || name != left_mouse_button);
    };
    add_held_actions(
        [&](InputAction action) {
            return is_held(context.settings.bindings[action][0]) || is_held(context.settings.bindings[action][1]);
        },
        input);
    if (walks_by_click && held_.contains(left_mouse_button)) input.destination = pointer_;
    for (const std::string& name : held_) record_held_button(name, false, context.settings.bindings, input);
    for (const PadId pad : pads_.all()) {
        const auto other_player = std::ranges::find(input.other_players, pad, &Input::pad);
        poll_pad(pad, context, other_player != input.other_players.end() ? *other_player : input);
        if (other_player != input.other_players.end()) {
            other_player->device = pads_.kind_of(pad);
        } else if (const Sticks sticks = pads_.sticks(pad, context.settings);
                   length(sticks.move) + length(sticks.aim) > 0.3F) {
            host_pad_ = pad;
            device_ = pads_.kind_of(pad);
        }
    }
    input.pointer = pointer_;
    input.device = device_;
    touch_.poll(context.shape.extent, context.settings.touch, input);
    return input;
}

} // namespace totality
