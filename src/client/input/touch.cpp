#include "client/input/touch.h"

#include "content/rules/build.h"
#include "protocol/view.h"

namespace totality {

TouchExtras touch_extras_for(const PlayerView& player, const Content& content, bool is_online) {
    return {player.has_something_to_use(), is_online, ability_in(content, player.build).exists(),
            !content.rules().theme.is_flat()};
}

std::vector<TouchButton> touch_buttons(const CanvasShape& shape, TouchExtras extras) {
    const Vec2 extent = shape.extent;
    // An upright screen has no room beside the minimap, so the right thumb's buttons go above it.
    const Vec2 ability = extent - (shape.is_portrait() ? Vec2{76, 236} : Vec2{262, 84});
    const Vec2 potion = extent - (shape.is_portrait()  ? Vec2{184, 216}
                                  : shape.is_compact() ? Vec2{244, 196}
                                                       : Vec2{78, 252});
    const Vec2 pause = shape.form == Form::landscape ? Vec2{extent.x - 240, 52 - extent.y} : Vec2{50 - extent.x, 4};
    const Vec2 camera = pause - (shape.form == Form::landscape ? Vec2{78, 0} : Vec2{0, 74});
    std::vector<TouchButton> buttons{{InputAction::pause, pause, 34}};
    if (extras.ability) buttons.push_back({InputAction::ability, ability, 54});
    if (extras.camera) buttons.push_back({InputAction::camera, camera, 30});
    if (extras.mark) buttons.push_back({InputAction::mark, camera + (camera - pause), 30});
    if (extras.potion) buttons.push_back({InputAction::potion, potion, 38});
    return buttons;
}

void Touch::press(Finger finger, Vec2 at, const CanvasShape& shape, TouchExtras extras, Input& input) {
    for (const auto& [action, centre, radius] : touch_buttons(shape, extras)) {
        if (distance(to_canvas(at, shape.extent), centre) > radius + 8) continue;
        (action == InputAction::ability  ? input.ability
         : action == InputAction::potion ? input.potion
         : action == InputAction::mark   ? input.mark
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

void MenuTouch::press(Finger finger, Vec2 at, MenuInput& menu) {
    finger_ = finger;
    last_at_ = at;
    is_dragging_ = false;
    menu.click = menu.pointer_moved = menu.by_touch = true;
}

void MenuTouch::drag(Finger finger, Vec2 at, MenuInput& menu) {
    constexpr float tap_slop = 16;
    if (finger != finger_) return;
    is_dragging_ = is_dragging_ || distance(at, last_at_) > tap_slop;
    if (!is_dragging_) return;
    const Vec2 moved = at - std::exchange(last_at_, at);
    menu.drag += moved;
    menu.scroll -= moved.y;
}

void MenuTouch::release(Finger finger, MenuInput& menu) {
    if (finger != finger_) return;
    finger_.reset();
    menu.tap_ended = !is_dragging_;
}

} // namespace totality
