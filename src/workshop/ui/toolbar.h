/// The toolbar at the top of the workshop: save, undo, redo, dialogs, target mod and status.
#pragma once

#include "workshop/ui/desk.h"

namespace totality {

class Toolbar {
public:
    void draw(Desk& desk);

private:
    std::string said_;
    double said_at_ = 0;
};

enum class Toward : std::uint8_t { past, future };

/// Call both through `EditorState::defer`.
void save(Desk& desk);
void step_history(Desk& desk, Toward way);

} // namespace totality
