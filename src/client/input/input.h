/// What a player means in one frame, whatever they hold. A press that began and ended within the frame still counts.
#pragma once

#include "client/input/bindings.h"
#include "client/ui/panels.h"

namespace totality {

/// SDL's name for a pad, while it stays plugged in.
enum class PadId : std::int32_t { none = -1 };

/// A thumb on the glass. Places are from -1 to 1 across the window, with y up.
struct Thumb {
    Vec2 anchor;
    Vec2 at;
};

struct Input {
    Vec2 move;
    bool fire = false;
    bool ability = false;
    bool potion = false;
    Vec2 pointer;                    ///< from -1 to 1 across the window, with y up
    Vec2 look;                       ///< the mouse's movement, in pixels, with y up
    Vec2 stick;                      ///< that aims
    std::optional<Vec2> destination; ///< a point of the window to walk to
    bool switch_camera = false;
    bool lost_focus = false;
    bool fullscreen = false;
    bool quit = false;
    MenuInput menu;               ///< all but its pointer, which depends on the canvas
    MenuInput held;               ///< what all that is down would do in a menu, whether or not one is open
    Device device = Device::keys; ///< the one last touched
    std::string pressed;          ///< the name of a key or button, for binding it
    std::vector<Thumb> thumbs;

    // Of a party. A pad that has taken a seat is a guest, and all other devices are the host's.
    PadId pad = PadId::none;      ///< a guest's own
    PadId knocking = PadId::none; ///< one that asks to join, and which the host is not using
    bool lost_pad = false;
    std::vector<Input> guests;
};

} // namespace totality
