/// The screen on which a stage is chosen.
#pragma once

#include "client/ui/widgets.h"

namespace totality {

/// In the order of the screen's controls.
std::vector<Id<StageDef>> stages_in_order(const Content& content);

Panel stages_panel(const Content& content, Id<StageDef> focused);
void draw_stages(const Page& page, const Panel& panel);

} // namespace totality
