/// The stage selection screen.
#pragma once

#include "client/ui/widgets.h"

namespace totality {

Panel stages_panel(const Content& content, const MetaProgress& meta_progress, Id<StageDef> focused);
void draw_stages(const UiContext& ui, const Panel& panel);

} // namespace totality
