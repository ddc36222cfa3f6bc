/// The menus: what controls each has, and how it looks.
#pragma once

#include "client/ui/widgets.h"

namespace totality {

Panel title_panel();
Panel hud_panel();

Panel pause_panel();
Panel options_panel();
Panel results_panel(bool may_go_on);

void draw_panel(const Page& page, const Panel& panel);

} // namespace totality
