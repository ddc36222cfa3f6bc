/// The Audit and Changes tabs, which list diagnostics and unsaved changes. Clicking a line opens its definition.
#pragma once

#include "workshop/ui/editor_state.h"

namespace totality {

void draw_audit(EditorState& editor);

class ChangeList {
public:
    void draw(EditorState& editor);

private:
    struct Line {
        DefName def;
        std::string field;
        std::string text;
    };

    std::vector<Line> lines_;
    int revision_ = -1;
};

} // namespace totality
