/// Handles the options and key-binding screens.
#include "client/ui/bindings_screen.h"
#include "client/ui/options_screen.h"
#include "game/app.h"

namespace totality {

void App::handle_options_action(const UiEvent& ui_event) {
    constexpr float rebind_timeout = 4;
    Settings& settings = launch_.settings;
    const auto show_page = [&](Panel page) {
        page.age = panels_.top().age;
        panels_.top() = std::move(page);
    };
    switch (ui_event.action) {
        case UiAction::camera:
            settings.camera = settings.camera == CameraKind::overhead ? CameraKind::shoulder : CameraKind::overhead;
            break;
        // A click just left of the value's middle is on its left arrow.
        case UiAction::adjust:
            adjust_option(settings, ui_event.subject,
                          ui_event.click_fraction && *ui_event.click_fraction > 0.6F
                              ? (*ui_event.click_fraction < 0.88F ? -1 : 1)
                              : ui_event.step);
            break;
        case UiAction::set_options_page:
            show_page(options_panel(panels_.contains_screen(Screen::title), ui_event.subject));
            break;
        case UiAction::set_bindings_page: show_page(bindings_panel(ui_event.subject)); break;
        case UiAction::swap_sticks: settings.bindings.swap_sticks = !settings.bindings.swap_sticks; break;
        case UiAction::open_bindings: panels_.push(bindings_panel()); break;
        case UiAction::rebind: panels_.top().rebind_timeout = rebind_timeout; break;
        case UiAction::reset_bindings: settings.bindings = {}; break;
        default: settings.assist = !settings.assist;
    }
    user_data_.save_settings(settings);
}

/// Captures the key being bound. Menu and full-screen input is suppressed until then.
void App::bind_key(Input& input, float seconds) {
    Panel& panel = panels_.top();
    if (panel.rebind_timeout <= 0) return;
    panel.rebind_timeout -= seconds;
    const auto [action, slot] = binding_slot(panel.controls[panel.focus].subject);
    const auto pressing =
        std::ranges::find_if(input.other_players, [](const Input& guest) { return !guest.pressed.empty(); });
    const Input& source = input.pressed.empty() && pressing != input.other_players.end() ? *pressing : input;
    const bool clears = source.pressed == "Delete";
    if (clears || (!source.pressed.empty() && is_pad(source.device) == (slot == pad_slot))) {
        launch_.settings.bindings.bind(action, slot, clears ? "" : source.pressed);
        user_data_.save_settings(settings());
        panel.rebind_timeout = 0;
    }
    input.menu = {};
    input.fullscreen = false;
    for (Input& guest : input.other_players) guest.menu = {};
}

} // namespace totality
