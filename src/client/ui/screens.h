/// The menus: what controls each has, and how it looks.
#pragma once

#include "client/ui/widgets.h"

namespace totality {

/// Whether a profile keeps the run. A bot's is not kept.
enum class Keeping : std::uint8_t { kept, unkept };

Panel title_panel(const Holdings& holdings);
Panel hud_panel();
Panel pause_panel(Keeping keeping);

Panel results_panel(bool may_go_on, Keeping keeping);
Panel notice_panel(Notice notice, std::vector<Control> controls, std::optional<Intent> on_back = Intent::close);

/// A line over everything, which takes no input and goes by itself.
struct Toast {
    std::string words;
    float left = 0; ///< seconds
    bool is_trouble = false;
};

/// Where a pointer or a finger goes back from a screen that has no button for that.
constexpr Box back_corner{{-556, 320}, {-430, 358}};
bool has_back_corner(Screen screen);

void draw_toast(Canvas& canvas, const Toast& toast);

void draw_panel(const Page& page, const Panel& panel);

} // namespace totality
