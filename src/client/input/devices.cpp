#include "client/input/devices.h"

#include "client/ui/canvas.h"

#include <SDL.h>

namespace totality {
namespace {

constexpr const char* first_button = "Mouse 1";

void act(Deed action, bool in_play, Input& input) {
    switch (action) {
        case Deed::fire: input.fire = true; break;
        case Deed::ability: input.ability = true; break;
        case Deed::potion: input.potion = true; break;
        case Deed::camera: input.switch_camera = true; break;
        case Deed::pause: input.menu.back = true; break;
        case Deed::full_screen: input.fullscreen = true; break;
        case Deed::choose: input.menu.confirm = true; break;
        case Deed::back: input.menu.back = true; break;
        case Deed::reroll: input.menu.hotkey = Intent::reroll; break;
        case Deed::skip: input.menu.hotkey = Intent::skip; break;
        case Deed::banish: input.menu.hotkey = Intent::banish; break;
        case Deed::up:
        case Deed::down:
        case Deed::left:
        case Deed::right:
            if (in_play) break;
            input.menu.move += action == Deed::down ? 1 : action == Deed::up ? -1 : 0;
            input.menu.across += action == Deed::right ? 1 : action == Deed::left ? -1 : 0;
            break;
        default: input.menu.shortcut = static_cast<int>(action) - static_cast<int>(Deed::card_1);
    }
}

/// Returns a key's menu navigation action. A key that has one does nothing else in a menu.
std::optional<Deed> navigation(const std::string& name, bool of_pad, const Bindings& bindings) {
    constexpr auto key_names = names("Up", "Down", "Left", "Right");
    constexpr auto pad_names = names("dpup", "dpdown", "dpleft", "dpright");
    const auto& arrows = of_pad ? pad_names : key_names;
    if (const auto* arrow = std::ranges::find(arrows, name); arrow != arrows.end())
        return static_cast<Deed>(arrow - arrows.begin());
    static const Bindings usual;
    for (const Bindings* each : {&bindings, &usual})
        for (const Deed action : {Deed::choose, Deed::back})
            if (each->works(action, name, of_pad)) return action;
    return std::nullopt;
}

void act_on(const std::string& name, bool of_pad, const Bindings& bindings, bool in_play, Input& input) {
    if (in_play)
        input.menu.back = input.menu.back || name == "Escape";
    else if (name == first_button)
        input.menu.click = true;
    else if (const std::optional<Deed> action = navigation(name, of_pad, bindings))
        return act(*action, false, input);
    for (std::size_t i = 0; i < deed_labels.size(); ++i) {
        const auto action = static_cast<Deed>(i);
        if (bindings.works(action, name, of_pad) && !(is_for_menus(action) && (in_play || name == first_button)))
            act(action, in_play, input);
    }
}

/// Adds a key or button that is down to `input.held`. Pause buttons are left out: they are never used in combat, and a
/// second press must be able to undo the first.
void note_held(const std::string& name, bool of_pad, const Bindings& bindings, Input& input) {
    if (name == "Escape" || bindings.works(Deed::pause, name, of_pad)) return;
    Input in_menu{.menu = input.held};
    act_on(name, of_pad, bindings, false, in_menu);
    input.held = in_menu.menu;
}

void press(const std::string& name, bool of_pad, const Devices::Context& context, Input& input) {
    input.pressed = name;
    note_held(name, of_pad, context.settings.bindings, input);
    act_on(name, of_pad, context.settings.bindings, context.in_play, input);
}

template <class Holds> void add_held(Holds holds, Input& input) {
    const auto axis = [&](Deed more, Deed less) { return (holds(more) ? 1.0F : 0.0F) - (holds(less) ? 1.0F : 0.0F); };
    input.move += {axis(Deed::right, Deed::left), axis(Deed::up, Deed::down)};
    input.fire = input.fire || holds(Deed::fire);
}

Finger finger_of(const SDL_Event& event) {
    return {event.tfinger.touchId, event.tfinger.fingerId};
}

Vec2 on_screen(float across, float down) {
    return {2 * across - 1, 1 - 2 * down};
}

} // namespace

Devices::Devices() {
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
}

void Devices::press_key(const std::string& name, const Context& context, Input& input) {
    device_ = Device::keys;
    if (context.in_play && context.settings.click_to_move && name == first_button) {
        input.destination = pointer_;
        input.held.click = true;
    } else {
        press(name, false, context, input);
    }
    held_.insert(name);
}

void Devices::take_pad(const SDL_Event& event, const Context& context, Input& input) {
    // For this event only, `which` is an index in SDL's device list rather than a pad's id.
    if (event.type == SDL_CONTROLLERDEVICEADDED) return pads_.plug_in(event.cdevice.which);
    const PadId pad{event.cdevice.which};
    const auto guest = std::ranges::find(input.guests, pad, &Input::pad);
    const bool is_hosts = is_pad(device_) && pad == host_pad_;
    if (event.type == SDL_CONTROLLERDEVICEREMOVED && (guest != input.guests.end() || is_hosts))
        (guest != input.guests.end() ? *guest : input).lost_pad = true;
    const std::string name = pads_.take(event);
    if (name.empty()) return;
    if (guest != input.guests.end()) return press(name, true, context, *guest);
    if (name == context.settings.bindings.joining() && !is_hosts) {
        input.knocking = pad;
        return;
    }
    host_pad_ = pad;
    device_ = pads_.kind_of(pad);
    press(name, true, context, input);
}

void Devices::take(const SDL_Event& event, const Context& context, Input& input) {
    const auto point_at = [&](int x, int y) {
        pointer_ = on_screen(static_cast<float>(x) / static_cast<float>(context.window.width),
                             static_cast<float>(y) / static_cast<float>(context.window.height));
    };
    switch (event.type) {
        case SDL_QUIT: input.quit = true; break;
        case SDL_WINDOWEVENT:
            input.lost_focus = input.lost_focus || event.window.event == SDL_WINDOWEVENT_FOCUS_LOST;
            break;
        case SDL_KEYDOWN:
            // Key repeats are ignored, so that a movement key that is still held does not cycle a menu's focus.
            if (event.key.repeat == 0 && event.key.keysym.scancode != SDL_SCANCODE_UNKNOWN)
                press_key(key_name(event.key.keysym.scancode), context, input);
            break;
        case SDL_KEYUP: held_.erase(key_name(event.key.keysym.scancode)); break;
        case SDL_MOUSEMOTION:
            point_at(event.motion.x, event.motion.y);
            // SDL also sends motion events for a stationary mouse, when the window opens under it or releases it.
            if (event.motion.xrel == 0 && event.motion.yrel == 0) break;
            input.look += {static_cast<float>(event.motion.xrel), -static_cast<float>(event.motion.yrel)};
            input.menu.pointed = true;
            device_ = Device::keys;
            break;
        case SDL_MOUSEBUTTONDOWN:
            point_at(event.button.x, event.button.y);
            press_key("Mouse " + std::to_string(event.button.button), context, input);
            break;
        case SDL_MOUSEBUTTONUP: held_.erase("Mouse " + std::to_string(event.button.button)); break;
        case SDL_FINGERDOWN:
            device_ = Device::touch;
            input.held.click = true; // only on touch-down, so that a resting finger does not block another
            pointer_ = on_screen(event.tfinger.x, event.tfinger.y);
            if (context.in_play)
                touch_.press(finger_of(event), pointer_, canvas_extent(context.window), context.has_potions, input);
            else
                input.menu.click = input.menu.pointed = true;
            break;
        case SDL_FINGERMOTION: touch_.drag(finger_of(event), on_screen(event.tfinger.x, event.tfinger.y)); break;
        case SDL_FINGERUP: touch_.lift_off(finger_of(event)); break;
        default:
            if (event.type >= SDL_CONTROLLERAXISMOTION && event.type <= SDL_CONTROLLERDEVICEREMOVED)
                take_pad(event, context, input);
    }
}

void Devices::hold_pad(PadId pad, const Context& context, Input& input) {
    add_held([&](Deed action) { return pads_.holds(pad, context.settings.bindings[action][pad_slot]); }, input);
    for (const std::string& name : pads_.held(pad)) note_held(name, true, context.settings.bindings, input);
    const Sticks sticks = pads_.sticks(pad, context.settings);
    input.move += sticks.walking;
    input.stick += sticks.aiming;
    const Vec2 nudge = pads_.nudge(pad, sticks.walking, context.seconds);
    if (context.in_play) return;
    input.menu.across += static_cast<int>(nudge.x);
    input.menu.move -= static_cast<int>(nudge.y);
}

Input Devices::read(const Context& context, const Listener& listener) {
    Input input;
    for (const PadId pad : context.guests) input.guests.push_back({.pad = pad});
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        take(event, context, input);
        if (listener && !listener(event)) break;
    }

    const bool walks_by_click = context.in_play && context.settings.click_to_move;
    const auto is_held = [&](const std::string& name) {
        return held_.contains(name) && (!walks_by_click || name != first_button);
    };
    add_held(
        [&](Deed action) {
            return is_held(context.settings.bindings[action][0]) || is_held(context.settings.bindings[action][1]);
        },
        input);
    if (walks_by_click && held_.contains(first_button)) input.destination = pointer_;
    for (const std::string& name : held_) note_held(name, false, context.settings.bindings, input);
    for (const PadId pad : pads_.all()) {
        const auto guest = std::ranges::find(input.guests, pad, &Input::pad);
        hold_pad(pad, context, guest != input.guests.end() ? *guest : input);
        if (guest != input.guests.end()) {
            guest->device = pads_.kind_of(pad);
        } else if (const Sticks sticks = pads_.sticks(pad, context.settings);
                   length(sticks.walking) + length(sticks.aiming) > 0.3F) {
            host_pad_ = pad;
            device_ = pads_.kind_of(pad);
        }
    }
    input.pointer = pointer_;
    input.device = device_;
    touch_.hold(canvas_extent(context.window), context.settings.touch, input);
    return input;
}

} // namespace totality
