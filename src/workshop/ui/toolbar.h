/// The toolbar at the top of the workshop: save, undo, redo, dialogs, target mod and status.
#pragma once

#include "workshop/ui/editor_state.h"

namespace totality {

class Toolbar {
public:
    void draw(EditorState& editor);

private:
    std::string last_status_;
    double status_time_ = 0;
};

enum class UndoDirection : std::uint8_t { undo, redo };

/// Call both through `EditorState::defer`.
void save(EditorState& editor);
void step_history(EditorState& editor, UndoDirection undo_direction);

} // namespace totality
