/// Builds and draws the title, pause, results and notice screens, and dispatches drawing for all other panels.
#pragma once

#include "client/ui/widgets.h"

namespace totality {

/// Whether the run is saved to a profile. A bot's run is not.
enum class RunSaving : std::uint8_t { saved, unsaved };

Panel title_panel(const ProfileView& profile);
Panel hud_panel();
Panel pause_panel(RunSaving saving);

Panel results_panel(bool can_continue, RunSaving saving);
Panel notice_panel(Notice notice, std::vector<Control> controls, std::optional<UiAction> on_back = UiAction::close);

/// A message that is drawn over everything, takes no input and disappears by itself.
struct Toast {
    std::string text;
    float seconds_left = 0;
    bool is_error = false;
};

/// The area that a click or tap uses to go back from a screen that has no Back control.
constexpr Box back_button_box{{-556, 320}, {-430, 358}};
bool has_back_button(Screen screen);

void draw_toast(Canvas& canvas, const Toast& toast);

void draw_panel(const UiContext& ui, const Panel& panel);

} // namespace totality
