/// Reads the keyboard, mouse, gamepads and touchscreen into one Input per frame. Whatever the bindings, menus respond
/// to the arrows, Enter and Esc, and to a pad's D-pad, A and B, so no binding can lock a player out.
#pragma once

#include "client/input/gamepads.h"
#include "client/input/touch.h"

#include <functional>

namespace totality {

class Devices {
public:
    /// The state needed to interpret one frame's events.
    struct Context {
        const Settings& settings;
        Size window; ///< in mouse coordinates
        float seconds = 0;
        bool in_play = false;
        std::span<const PadId> other_players;
        TouchExtras touch_extras;
        CanvasShape shape = wide_shape(window);
        bool takes_text = false; ///< so only the arrows, Enter and Esc operate the menu
    };

    /// Is called with each event. Returns whether more events may be read in this frame.
    using Listener = std::function<bool(const SDL_Event&)>;

    Devices();

    Input read(const Context& context, const Listener& listener = {});
    /// With no pad given, rumbles the host's pad if the host is using one.
    void rumble(PadId pad, float strength) const {
        pads_.rumble(pad == PadId::none && is_pad(device_) ? host_pad_ : pad, strength);
    }

private:
    void handle_event(const SDL_Event& event, const Context& context, Input& input);
    void handle_pad_event(const SDL_Event& event, const Context& context, Input& input);
    void handle_touch_event(const SDL_Event& event, const Context& context, Input& input);
    void handle_key_down(const SDL_Event& event, const Context& context, Input& input);
    void press_key(const std::string& name, const Context& context, Input& input);
    void poll_pad(PadId pad, const Context& context, Input& input);

    Gamepads pads_;
    Touch touch_;
    MenuTouch menu_touch_;
    std::string composition_;
    std::set<std::string> held_; ///< keys and mouse buttons that are down
    Vec2 pointer_;
    Device device_ = Device::keys;
    PadId host_pad_ = PadId::none;
};

} // namespace totality
