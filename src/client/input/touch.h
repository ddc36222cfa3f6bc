/// Turns touches into move and aim input for the three touch schemes.
#pragma once

#include "client/input/input.h"
#include "client/settings.h"
#include "client/ui/canvas_shape.h"

#include <map>

namespace totality {

struct Content;
struct PlayerView;

struct TouchButton {
    InputAction action;
    Vec2 centre; ///< in canvas units
    float radius = 0;
};

/// The buttons that are not always shown.
struct TouchExtras {
    bool potion = false;
    bool mark = false;
    bool ability = true;
    bool camera = true;
};

TouchExtras touch_extras_for(const PlayerView& player, const Content& content, bool is_online);

/// Returns the on-screen buttons that are shown during play.
std::vector<TouchButton> touch_buttons(const CanvasShape& shape, TouchExtras extras);
/// How far a finger travels to tilt its stick fully, in canvas units.
constexpr float touch_stick_radius = 70;

/// Identifies a finger. SDL numbers the fingers of each touch device separately.
struct Finger {
    std::int64_t device_id = 0;
    std::int64_t finger_id = 0;
    auto operator<=>(const Finger&) const = default;
};

class Touch {
public:
    /// Handles a touch-down during play. Positions use the same coordinates as `Input::pointer`.
    void press(Finger finger, Vec2 at, const CanvasShape& shape, TouchExtras extras, Input& input);
    void drag(Finger finger, Vec2 at);
    void release(Finger finger) { sticks_.erase(finger); }
    /// Adds the fingers that are still down to `input`. The player controller applies the dead zone.
    void poll(Vec2 extent, TouchScheme scheme, Input& input) const;

private:
    std::map<Finger, TouchStick> sticks_;
};

/// Tells a tap in a menu from a drag that scrolls it. Positions are in canvas units.
class MenuTouch {
public:
    void press(Finger finger, Vec2 at, MenuInput& menu);
    void drag(Finger finger, Vec2 at, MenuInput& menu);
    void release(Finger finger, MenuInput& menu);

private:
    std::optional<Finger> finger_; ///< the latest to come down
    Vec2 last_at_;
    bool is_dragging_ = false;
};

} // namespace totality
