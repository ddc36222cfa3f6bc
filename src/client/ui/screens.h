/// Builds and draws the title, pause, results and notice screens, and dispatches drawing for all other panels.
#pragma once

#include "client/ui/widgets.h"

namespace totality {

/// Whether the run is saved to a profile. A bot's run is not.
enum class Keeping : std::uint8_t { kept, unkept };

Panel title_panel(const Holdings& holdings);
Panel hud_panel();
Panel pause_panel(Keeping keeping);

Panel results_panel(bool may_go_on, Keeping keeping);
Panel notice_panel(Notice notice, std::vector<Control> controls, std::optional<Intent> on_back = Intent::close);

/// A message that is drawn over everything, takes no input and disappears by itself.
struct Toast {
    std::string words;
    float left = 0;
    bool is_trouble = false;
};

/// The area that a click or tap uses to go back from a screen that has no Back control.
constexpr Box back_corner{{-556, 320}, {-430, 358}};
bool has_back_corner(Screen screen);

void draw_toast(Canvas& canvas, const Toast& toast);

void draw_panel(const Page& page, const Panel& panel);

} // namespace totality
