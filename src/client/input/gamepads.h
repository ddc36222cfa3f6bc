/// Tracks connected gamepads and reads their buttons and sticks.
#pragma once

#include "client/input/input.h"
#include "client/settings.h"

#include <map>
#include <set>

union SDL_Event;

namespace totality {

/// Stick tilts with the dead zone removed, and y up.
struct Sticks {
    Vec2 move;
    Vec2 aim;
};

class Gamepads {
public:
    Gamepads();
    Gamepads(const Gamepads&) = delete;
    Gamepads& operator=(const Gamepads&) = delete;
    ~Gamepads();

    void connect(int device_index);
    /// Handles a press, a release or a disconnection. Returns the name of the button pressed, or an empty string.
    std::string handle_event(const SDL_Event& event);
    bool has(PadId pad) const { return open_.contains(pad); }
    std::vector<PadId> all() const;
    Device kind_of(PadId pad) const;
    const std::set<std::string>& held(PadId pad) const { return open_.at(pad).held; }
    bool is_held(PadId pad, const std::string& name) const { return held(pad).contains(name); }
    Sticks sticks(PadId pad, const Settings& settings) const;
    /// Converts a stick's tilt to menu arrow presses: one step when it is pushed, then auto-repeat while it is held.
    Vec2 menu_step(PadId pad, Vec2 tilt, float seconds);
    void rumble(PadId pad, float strength) const;

private:
    struct OpenPad {
        void* handle = nullptr; ///< an SDL_GameController
        std::set<std::string> held;
        float held_seconds = 0;
    };

    std::map<PadId, OpenPad> open_;
};

} // namespace totality
