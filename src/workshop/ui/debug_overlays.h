/// Draws debug overlays on the sandbox: sight cones, AI states, paths, flow fields, hit shapes and rejected spawns.
#pragma once

#include "client/ui/widgets.h"
#include "workshop/ui/editor_state.h"

namespace totality {

void draw_overlays(const UiContext& ui, const EditorState& editor, const DebugView& debug);

} // namespace totality
