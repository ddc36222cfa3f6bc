#include "client/ui/panels.h"
#include <limits>

namespace totality {

namespace {

/// Returns the nearest control in a direction, weighting sideways distance three times. If there is none, it wraps to
/// the farthest one in the opposite direction.
int next_toward(const Panel& panel, Vec2 way) {
    const Box from = panel.controls[panel.focus].box;
    int best = panel.focus;
    float least = std::numeric_limits<float>::max();
    for (int i = 0; i < std::ssize(panel.controls); ++i) {
        const Box to = panel.controls[i].box;
        const Vec2 offset = to.centre() - from.centre();
        const Vec2 side = left_of(way);
        const float ahead = dot(offset, way);
        const float aside = std::abs(dot(offset, side));
        const float gap = std::max(aside - std::abs(dot(from.size() + to.size(), side)) / 2, 0.0F);
        const float cost = ahead + 3 * gap + 0.01F * aside + (ahead < 0 ? 1e4F : 0);
        // Left and right stay within a row.
        if (std::abs(ahead) < 1 || (way.x != 0 && gap > 0) || cost >= least) continue;
        best = i;
        least = cost;
    }
    return best;
}

Request request_of(const Panel& panel, int index, int step) {
    const Control& control = panel.controls[index];
    return {control.locked ? Intent::inspect : control.intent, index, step, control.subject};
}

} // namespace

void PanelStack::pop() {
    if (panels_.size() > 1) panels_.pop_back();
}

void PanelStack::remove(std::initializer_list<Screen> screens) {
    panels_.erase(std::remove_if(panels_.begin() + 1, panels_.end(),
                                 [&](const Panel& panel) { return is_among(panel.screen, screens); }),
                  panels_.end());
}

std::optional<Request> PanelStack::update(const MenuInput& input, float seconds) {
    Panel& panel = panels_.back();
    const bool deaf = panel.age < panel.deaf_for;
    panel.age += seconds;
    if (deaf) return std::nullopt;
    if (input.back && panel.on_back) return Request{*panel.on_back};

    const auto count = static_cast<int>(panel.controls.size());
    if (count == 0) return std::nullopt;
    const auto move_focus = [&](int by, Vec2 axis) {
        if (!panel.is_grid) panel.focus = ((panel.focus + by) % count + count) % count;
        for (int i = 0; panel.is_grid && i < std::abs(by); ++i) panel.focus = next_toward(panel, by < 0 ? -axis : axis);
    };
    move_focus(input.move, {0, 1});
    if (input.across != 0 && panel.controls[panel.focus].adjustable)
        return request_of(panel, panel.focus, input.across);
    move_focus(input.across, {1, 0});

    bool chosen = input.confirm;
    const auto under = std::ranges::find_if(
        panel.controls, [&](const Control& control) { return control.box.contains(input.pointer); });
    if (under != panel.controls.end() && (input.pointed || input.click)) {
        panel.focus = static_cast<int>(under - panel.controls.begin());
        chosen = chosen || input.click;
    }
    if (input.shortcut && *input.shortcut < count && panel.controls[*input.shortcut].intent == Intent::choose) {
        panel.focus = *input.shortcut;
        chosen = true;
    }
    const auto keyed =
        std::ranges::find_if(panel.controls, [&](const Control& control) { return control.intent == input.hotkey; });
    if (keyed != panel.controls.end()) return Request{keyed->intent};
    if (!chosen) return std::nullopt;
    Request request = request_of(panel, panel.focus, 0);
    if (input.click && under != panel.controls.end())
        request.along = (input.pointer.x - under->box.low.x) / under->box.size().x;
    return request;
}

} // namespace totality
