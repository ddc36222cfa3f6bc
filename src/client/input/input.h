/// Device-independent player input for one frame. A press that began and ended within the frame still counts.
#pragma once

#include "client/input/bindings.h"
#include "core/vec.h"
#include "protocol/ids.h"

#include <filesystem>
#include <vector>

namespace totality {

/// SDL's instance id for a gamepad. It is valid while the pad stays connected.
enum class PadId : std::int32_t { none = -1 };

/// A virtual stick on the touchscreen. Positions run from -1 to 1 across the window, with y up.
struct TouchStick {
    Vec2 anchor;
    Vec2 at;
};

struct MenuInput {
    int move_y = 0; ///< positive is down
    int move_x = 0; ///< positive is right
    bool confirm = false;
    bool back = false;
    std::optional<int> shortcut; ///< a card's index, from its shortcut key
    std::optional<InputAction> hotkey;
    Vec2 pointer; ///< in canvas units
    bool pointer_moved = false;
    bool click = false;
    bool by_touch = false;  ///< `click` is a finger coming down, which may yet turn into a drag
    bool tap_ended = false; ///< that finger has lifted without dragging
    Vec2 drag;              ///< how far a finger has dragged, in canvas units
    float scroll = 0;       ///< from the wheel or a drag, in canvas units; positive shows what is further down
};

struct Input {
    Vec2 move;
    bool fire = false;
    bool ability = false;
    bool potion = false;
    bool mark = false;
    Vec2 pointer;                    ///< from -1 to 1 across the window, with y up
    Vec2 look;                       ///< the mouse's movement, in pixels, with y up
    Vec2 aim_stick;                  ///< tilt of the aiming stick
    std::optional<Vec2> destination; ///< a point in the window to walk to
    bool switch_camera = false;
    bool lost_focus = false;
    bool fullscreen = false;
    bool quit = false;
    MenuInput menu;               ///< its pointer is left unset, because that depends on the canvas
    MenuInput held;               ///< what the held buttons would do in a menu, whether or not one is open
    Device device = Device::keys; ///< the one most recently used
    std::string pressed;          ///< the name of the key or button pressed, for rebinding
    std::string text;             ///< typed or pasted, in UTF-8, with '\b' for Backspace
    std::string composition;      ///< what an input method has not yet made into text
    std::vector<TouchStick> touch_sticks;
    std::vector<std::filesystem::path> files; ///< dropped on the window, or picked in a browser

    // Local co-op. A pad that has joined belongs to another player. All other devices belong to the host.
    PadId pad = PadId::none;          ///< in another player's input, that player's pad
    PadId join_request = PadId::none; ///< a pad that asks to join and that the host is not using
    bool pad_disconnected = false;
    std::vector<Input> other_players;
};

} // namespace totality
