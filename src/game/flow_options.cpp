/// Handles the options and key-binding screens.
#include "client/ui/key_table.h"
#include "client/ui/options.h"
#include "game/flow.h"

namespace totality {

void Flow::adjust(const Request& request) {
    constexpr float listens_for = 4;
    Settings& settings = launch_.settings;
    const auto turn_to = [&](Panel page) {
        page.age = panels_.top().age;
        panels_.top() = std::move(page);
    };
    switch (request.intent) {
        case Intent::camera:
            settings.camera = settings.camera == CameraKind::overhead ? CameraKind::shoulder : CameraKind::overhead;
            break;
        // A click just left of the value's middle is on its left arrow.
        case Intent::adjust:
            adjust_option(settings, request.subject,
                          request.along && *request.along > 0.6F ? (*request.along < 0.88F ? -1 : 1) : request.step);
            break;
        case Intent::turn_options: turn_to(options_panel(panels_.holds(Screen::title), request.subject)); break;
        case Intent::turn_bindings: turn_to(bindings_panel(request.subject)); break;
        case Intent::swap_sticks: settings.bindings.swap_sticks = !settings.bindings.swap_sticks; break;
        case Intent::open_bindings: panels_.push(bindings_panel()); break;
        case Intent::rebind: panels_.top().listening_for = listens_for; break;
        case Intent::reset_bindings: settings.bindings = {}; break;
        default: settings.assist = !settings.assist;
    }
    home_.remember(settings);
}

/// Captures the key being bound. Menu and full-screen input is suppressed until then.
void Flow::bind_key(Input& input, float seconds) {
    Panel& panel = panels_.top();
    if (panel.listening_for <= 0) return;
    panel.listening_for -= seconds;
    const auto [action, slot] = binding_slot(panel.controls[panel.focus].subject);
    const auto pressing = std::ranges::find_if(input.guests, [](const Input& guest) { return !guest.pressed.empty(); });
    const Input& hand = input.pressed.empty() && pressing != input.guests.end() ? *pressing : input;
    const bool clears = hand.pressed == "Delete";
    if (clears || (!hand.pressed.empty() && is_pad(hand.device) == (slot == pad_slot))) {
        launch_.settings.bindings.bind(action, slot, clears ? "" : hand.pressed);
        home_.remember(settings());
        panel.listening_for = 0;
    }
    input.menu = {};
    input.fullscreen = false;
    for (Input& guest : input.guests) guest.menu = {};
}

} // namespace totality
