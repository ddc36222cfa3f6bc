/// The sandbox's log of triggers, and the first player's variables.
#pragma once

#include "workshop/ui/editor_state.h"

namespace totality {

void draw_trigger_log(EditorState& editor);

} // namespace totality
