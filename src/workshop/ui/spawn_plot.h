/// Plots the enemies that a stage spawns over time.
#pragma once

#include "lab/spawn_timeline.h"
#include "workshop/ui/editor_state.h"

namespace totality {

/// Plots the open stage. Clicking restarts the sandbox at that time.
void draw_spawn_plot(EditorState& editor, const SpawnTimeline& timeline);

} // namespace totality
