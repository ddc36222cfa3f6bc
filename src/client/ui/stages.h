/// The stage selection screen.
#pragma once

#include "client/ui/widgets.h"

namespace totality {

Panel stages_panel(const Content& content, const Career& career, Id<StageDef> focused);
void draw_stages(const Page& page, const Panel& panel);

} // namespace totality
