/// The difficulty selection screen, which also has the assist toggle.
#pragma once

#include "client/ui/widgets.h"

namespace totality {

Panel difficulties_panel(const Content& content, const MetaProgress& meta_progress, Id<StageDef> stage,
                         Id<DifficultyDef> focused, RewardMode reward_mode);
void draw_difficulties(const UiContext& ui, const Panel& panel);

} // namespace totality
