#include "client/ui/panels.h"

namespace totality {

void PanelStack::pop() {
    if (panels_.size() > 1) panels_.pop_back();
}

std::optional<Request> PanelStack::update(const MenuInput& input, float seconds) {
    Panel& panel = panels_.back();
    const bool deaf = panel.age - panel.quiet_since < panel.deaf_for;
    if (deaf && input.click) panel.quiet_since = panel.age;
    panel.age += seconds;
    if (deaf) return std::nullopt;
    if (input.back && panel.on_back) return Request{*panel.on_back};

    const auto count = static_cast<int>(panel.controls.size());
    if (count == 0) return std::nullopt;
    const auto move_focus = [&](int by) { panel.focus = ((panel.focus + by) % count + count) % count; };
    move_focus(input.move);
    if (input.across != 0 && panel.controls[panel.focus].adjustable)
        return Request{panel.controls[panel.focus].intent, panel.focus, input.across};
    move_focus(input.across);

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
    return Request{panel.controls[panel.focus].intent, panel.focus};
}

} // namespace totality
