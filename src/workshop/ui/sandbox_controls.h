/// The tabs with the sandbox's controls and its live metrics.
#pragma once

#include "workshop/ui/editor_state.h"

namespace totality {

class SandboxControls {
public:
    void draw(EditorState& editor);

private:
    void draw_spawning(EditorState& editor);
    void draw_granting(EditorState& editor);
    void draw_run_config(EditorState& editor);

    int count_ = 1;
    float minute_ = 5;
};

void draw_metrics(const EditorState& editor, const DebugView& debug);

} // namespace totality
