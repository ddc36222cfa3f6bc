/// The Options screen.
#pragma once

#include "client/ui/widgets.h"

namespace totality {

Panel options_panel(bool between_runs, int page_index = 0);
void draw_options(const UiContext& ui, const Panel& panel);
/// `row` is a control's `subject`. A step of 0 is a press, which cycles through the values.
void adjust_option(Settings& settings, int row, int step);

} // namespace totality
