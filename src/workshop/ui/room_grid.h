/// Edits a room's layout by painting on a grid.
#pragma once

#include "content/defs/room_def.h"
#include "workshop/ui/editor_state.h"

namespace totality {

class RoomGrid {
public:
    /// Call when the definition may have changed. `room` is null if it is not one.
    void show(const RoomDef* room);
    void draw(EditorState& editor);

private:
    void draw_brushes(EditorState& editor);
    void draw_cells(EditorState& editor);
    void draw_size_buttons(EditorState& editor);
    void commit(EditorState& editor) const;

    std::vector<std::string> rows_;
    bool is_from_tiled_ = false;
    bool is_painted_ = false; ///< a stroke is one step to undo, so it is committed when it ends
    RoomSymbol brush_ = RoomSymbol::wall;
};

} // namespace totality
