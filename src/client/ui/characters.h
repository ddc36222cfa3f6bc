/// The screen on which a character is chosen.
#pragma once

#include "client/ui/widgets.h"

namespace totality {

/// A control for each character, in the content's order.
Panel characters_panel(const Content& content, Id<CharacterDef> focused);

void draw_characters(const Page& page, const Panel& panel);

} // namespace totality
