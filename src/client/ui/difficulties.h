/// The difficulty selection screen, which also has the assist toggle.
#pragma once

#include "client/ui/widgets.h"

namespace totality {

Panel difficulties_panel(const Content& content, const Career& career, Id<StageDef> stage, Id<DifficultyDef> focused,
                         Earning earning);
void draw_difficulties(const Page& page, const Panel& panel);

} // namespace totality
