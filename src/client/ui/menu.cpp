#include "client/ui/menu.h"

#include <limits>

namespace totality {
namespace {

/// Returns the nearest control in a direction, weighting sideways distance three times. If there is none, it wraps to
/// the farthest one in the opposite direction.
int next_focus(const Menu& menu, Vec2 dir) {
    const Box from = menu.controls[menu.focus].box;
    int best = menu.focus;
    float best_cost = std::numeric_limits<float>::max();
    for (int i = 0; i < menu.size(); ++i) {
        const Box to = menu.controls[i].box;
        const Vec2 offset = to.centre() - from.centre();
        const Vec2 side = left_of(dir);
        const float ahead = dot(offset, dir);
        const float lateral = std::abs(dot(offset, side));
        const float gap = std::max(lateral - std::abs(dot(from.size() + to.size(), side)) / 2, 0.0F);
        const float cost = ahead + 3 * gap + 0.01F * lateral + (ahead < 0 ? 1e4F : 0);
        // Left and right stay within a row.
        if (std::abs(ahead) < 1 || (dir.x != 0 && gap > 0) || cost >= best_cost) continue;
        best = i;
        best_cost = cost;
    }
    return best;
}

void move_focus(Menu& menu, int by, Vec2 axis) {
    if (!menu.is_grid) menu.focus = ((menu.focus + by) % menu.size() + menu.size()) % menu.size();
    for (int i = 0; menu.is_grid && i < std::abs(by); ++i) menu.focus = next_focus(menu, by < 0 ? -axis : axis);
}

MenuResponse activate(const Control& control, Adjustment adjustment = {}) {
    if (control.locked) return {.consumed = true};
    if (!control.on_adjust) return {control.on_press, true};
    return {[adjust = control.on_adjust, adjustment] { adjust(adjustment); }, true};
}

MenuResponse respond_to(Menu& menu, const MenuInput& input) {
    if (input.back && menu.on_back) return {menu.on_back, true};
    const std::vector<Control>& controls = menu.controls;
    if (controls.empty()) return {};

    move_focus(menu, input.move_y, {0, 1});
    if (input.move_x != 0 && controls[menu.focus].on_adjust) return activate(controls[menu.focus], {input.move_x});
    move_focus(menu, input.move_x, {1, 0});

    bool chosen = input.confirm;
    const auto hovered =
        std::ranges::find_if(controls, [&](const Control& control) { return control.box.contains(input.pointer); });
    if (hovered != controls.end() && (input.pointer_moved || input.click)) {
        const auto index = static_cast<int>(hovered - controls.begin());
        const bool had_focus = std::exchange(menu.focus, index) == index;
        chosen = chosen || (input.click && (had_focus || !hovered->previews));
    }
    const auto keyed = [&](InputAction key) {
        return std::ranges::find_if(controls, [&](const Control& control) { return control.hotkey == key; });
    };
    if (const auto card = input.shortcut ? keyed(card_action(*input.shortcut)) : controls.end();
        card != controls.end()) {
        menu.focus = static_cast<int>(card - controls.begin());
        chosen = true;
    }
    if (const auto button = input.hotkey ? keyed(*input.hotkey) : controls.end(); button != controls.end())
        return activate(*button);
    if (!chosen) return {input.move_x != 0 ? controls[menu.focus].on_focus : MenuAction{}};

    Adjustment adjustment;
    if (input.click && hovered != controls.end())
        adjustment.click_fraction = (input.pointer.x - hovered->box.low.x) / hovered->box.size().x;
    return activate(controls[menu.focus], adjustment);
}

} // namespace

void Menu::replace_controls(std::vector<Control> fresh) {
    controls = std::move(fresh);
    focus = std::clamp(focus, 0, std::max(size() - 1, 0));
}

MenuResponse Menu::update(const MenuInput& input) {
    const int before = focus;
    MenuResponse response = respond_to(*this, input);
    response.focus_moved = focus != before;
    return response;
}

} // namespace totality
