/// Gamepads, as they come and go.
#pragma once

#include "client/input/input.h"
#include "client/settings.h"

#include <map>
#include <set>

union SDL_Event;

namespace totality {

/// With the dead zone taken out, and y up.
struct Sticks {
    Vec2 walking;
    Vec2 aiming;
};

class Pads {
public:
    Pads();
    Pads(const Pads&) = delete;
    Pads& operator=(const Pads&) = delete;
    ~Pads();

    void plug_in(int device_index);
    /// A press, a release or an unplugging. Returns the name of what was pressed, if anything was.
    std::string take(const SDL_Event& event);
    bool has(PadId pad) const { return open_.contains(pad); }
    std::vector<PadId> all() const;
    Device kind_of(PadId pad) const;
    const std::set<std::string>& held(PadId pad) const { return open_.at(pad).held; }
    bool holds(PadId pad, const std::string& name) const { return held(pad).contains(name); }
    Sticks sticks(PadId pad, const Settings& settings) const;
    /// A stick's tilt as a menu's arrows: a step when it is pushed over, and again while it is held there.
    Vec2 nudge(PadId pad, Vec2 tilt, float seconds);
    void rumble(PadId pad, float strength) const;

private:
    struct Open {
        void* handle = nullptr; ///< SDL's
        std::set<std::string> held;
        float pushed_for = 0;
    };

    std::map<PadId, Open> open_;
};

} // namespace totality
