/// The character selection screen.
#pragma once

#include "client/ui/widgets.h"

namespace totality {

Panel characters_panel(const Content& content, const MetaProgress& meta_progress, Id<CharacterDef> focused);

void draw_characters(const UiContext& ui, const Panel& panel);

} // namespace totality
