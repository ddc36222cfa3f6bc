/// The panel that edits the open definition, as fields or as the text of its file.
#pragma once

#include "content/authoring/rename_id.h"
#include "workshop/ui/form.h"
#include "workshop/ui/previews.h"

namespace totality {

class Inspector {
public:
    /// Renders the previews with OpenGL. Call before drawing the frame.
    void prepare(const EditorState& editor, float seconds);
    void draw(EditorState& editor);

private:
    void refresh(const EditorState& editor);
    void draw_heading(EditorState& editor);
    void draw_parent(EditorState& editor);
    void draw_text(EditorState& editor);
    void draw_users(EditorState& editor) const;

    DefName def_;
    int revision_ = -1;
    Value values_; ///< empty if there is no such definition
    std::optional<FieldOrigin> origin_;
    FileText text_;
    FileText text_edit_base_; ///< the text box's starting text; stops following `text_` while the box has focus
    bool is_toml_ = true;
    FormState form_state_;
    Previews previews_;
    std::vector<DefReference> users_;
};

} // namespace totality
