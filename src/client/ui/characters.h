/// The character selection screen.
#pragma once

#include "client/ui/widgets.h"

namespace totality {

Panel characters_panel(const Content& content, const Career& career, Id<CharacterDef> focused);

void draw_characters(const Page& page, const Panel& panel);

} // namespace totality
