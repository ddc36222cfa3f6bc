#include "client/ui/panel_stack.h"
#include <limits>

namespace totality {

namespace {

/// Returns the nearest control in a direction, weighting sideways distance three times. If there is none, it wraps to
/// the farthest one in the opposite direction.
int next_focus(const Panel& panel, Vec2 dir) {
    const Box from = panel.controls[panel.focus].box;
    int best = panel.focus;
    float best_cost = std::numeric_limits<float>::max();
    for (int i = 0; i < std::ssize(panel.controls); ++i) {
        const Box to = panel.controls[i].box;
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

UiEvent ui_event_for(const Panel& panel, int index, int step) {
    const Control& control = panel.controls[index];
    return {control.locked ? UiAction::inspect : control.action, index, step, control.subject};
}

} // namespace

void PanelStack::pop() {
    if (panels_.size() > 1) panels_.pop_back();
}

void PanelStack::remove(std::initializer_list<Screen> screens) {
    panels_.erase(std::remove_if(panels_.begin() + 1, panels_.end(),
                                 [&](const Panel& panel) { return is_one_of(panel.screen, screens); }),
                  panels_.end());
}

std::optional<UiEvent> PanelStack::update(const MenuInput& input, float seconds) {
    Panel& panel = panels_.back();
    const bool input_blocked = panel.age < panel.input_delay;
    panel.age += seconds;
    if (input_blocked) return std::nullopt;
    if (input.back && panel.on_back) return UiEvent{*panel.on_back};

    const auto count = static_cast<int>(panel.controls.size());
    if (count == 0) return std::nullopt;
    const auto move_focus = [&](int by, Vec2 axis) {
        if (!panel.is_grid) panel.focus = ((panel.focus + by) % count + count) % count;
        for (int i = 0; panel.is_grid && i < std::abs(by); ++i) panel.focus = next_focus(panel, by < 0 ? -axis : axis);
    };
    move_focus(input.move_y, {0, 1});
    if (input.move_x != 0 && panel.controls[panel.focus].adjustable)
        return ui_event_for(panel, panel.focus, input.move_x);
    move_focus(input.move_x, {1, 0});

    bool chosen = input.confirm;
    const auto hovered = std::ranges::find_if(
        panel.controls, [&](const Control& control) { return control.box.contains(input.pointer); });
    if (hovered != panel.controls.end() && (input.pointer_moved || input.click)) {
        panel.focus = static_cast<int>(hovered - panel.controls.begin());
        chosen = chosen || input.click;
    }
    if (input.shortcut && *input.shortcut < count && panel.controls[*input.shortcut].action == UiAction::choose) {
        panel.focus = *input.shortcut;
        chosen = true;
    }
    const auto keyed =
        std::ranges::find_if(panel.controls, [&](const Control& control) { return control.action == input.hotkey; });
    if (keyed != panel.controls.end()) return UiEvent{keyed->action};
    if (!chosen) return std::nullopt;
    UiEvent ui_event = ui_event_for(panel, panel.focus, 0);
    if (input.click && hovered != panel.controls.end())
        ui_event.click_fraction = (input.pointer.x - hovered->box.low.x) / hovered->box.size().x;
    return ui_event;
}

} // namespace totality
