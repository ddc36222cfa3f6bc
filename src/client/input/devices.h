/// The keyboard and the mouse, as what the player means by them. Keys are bound by position, not by letter.
#pragma once

#include "client/platform/window.h"
#include "client/ui/panels.h"

#include <functional>

union SDL_Event;

namespace totality {

/// One frame's input. A press that began and ended within the frame still counts.
struct Input {
    Vec2 move;
    bool fire = false;
    bool ability = false;
    bool potion = false;
    Vec2 pointer; ///< from -1 to 1 across the window, with y up
    Vec2 look;    ///< the mouse's movement, in pixels, with y up
    bool switch_camera = false;
    bool pause = false;
    bool lost_focus = false;
    bool fullscreen = false;
    bool quit = false;
    MenuInput menu; ///< all but its pointer, which depends on the canvas
};

/// Is shown each event, and says whether more may be taken in this frame.
using Listener = std::function<bool(const SDL_Event&)>;

Input read_input(Size window, const Listener& listener = {});

/// The letters on the keys that move: "WASD" on a QWERTY keyboard.
std::string movement_keys();

/// The label of the key that works a control directly; empty if none does.
std::string key_for(Intent intent);

/// The label of the key that switches the camera.
std::string camera_key();

/// And of the one that throws a potion.
std::string potion_key();

} // namespace totality
