/// The panel that edits the open definition, as fields or as the text of its file.
#pragma once

#include "workshop/ui/form.h"
#include "workshop/ui/previews.h"

namespace totality {

class Inspector {
public:
    /// Renders the previews with OpenGL. Call before drawing the frame.
    void prepare(const Desk& desk, float seconds);
    void draw(Desk& desk);

private:
    void look_again(const Desk& desk);
    void draw_heading(Desk& desk);
    void draw_parent(Desk& desk);
    void draw_text(Desk& desk);

    DefName def_;
    int revision_ = -1;
    Value shown_; ///< empty if there is no such definition
    std::optional<Lineage> lineage_;
    FileText text_;
    FileText typing_base_; ///< the text box's starting text; stops following `text_` while the box has focus
    bool is_toml_ = true;
    FormMemory memory_;
    Previews previews_;
};

} // namespace totality
