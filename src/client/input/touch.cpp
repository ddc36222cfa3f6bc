#include "client/input/touch.h"

#include "client/ui/canvas.h"

namespace totality {

std::vector<TouchButton> touch_buttons(Vec2 extent, bool has_potions) {
    std::vector<TouchButton> buttons{{InputAction::ability, extent - Vec2{262, 84}, 54},
                                     {InputAction::camera, {50 - extent.x, -70}, 30},
                                     {InputAction::pause, {50 - extent.x, 4}, 34}};
    if (has_potions) buttons.push_back({InputAction::potion, extent - Vec2{78, 252}, 38});
    return buttons;
}

void Touch::press(Finger finger, Vec2 at, Vec2 extent, bool has_potions, Input& input) {
    for (const auto& [action, centre, radius] : touch_buttons(extent, has_potions)) {
        if (distance(to_canvas(at, extent), centre) > radius + 8) continue;
        (action == InputAction::ability  ? input.ability
         : action == InputAction::potion ? input.potion
         : action == InputAction::camera ? input.switch_camera
                                         : input.menu.back) = true;
        return;
    }
    sticks_[finger] = {at, at};
    input.destination = at;
}

void Touch::drag(Finger finger, Vec2 at) {
    if (const auto touch_stick = sticks_.find(finger); touch_stick != sticks_.end()) touch_stick->second.at = at;
}

void Touch::poll(Vec2 extent, TouchScheme scheme, Input& input) const {
    if (scheme != TouchScheme::tap_to_move && input.device == Device::touch) input.destination.reset();
    for (const auto& [finger, touch_stick] : sticks_) {
        if (scheme == TouchScheme::tap_to_move) {
            input.destination = touch_stick.at;
            continue;
        }
        const Vec2 offset = touch_stick.at - touch_stick.anchor;
        const Vec2 tilt = clamp_length(Vec2{offset.x * extent.x, offset.y * extent.y} / touch_stick_radius, 1);
        input.touch_sticks.push_back(touch_stick);
        (scheme == TouchScheme::twin_sticks && touch_stick.anchor.x > 0 ? input.aim_stick : input.move) = tilt;
    }
}

} // namespace totality
