/// The panel that lists every definition by kind, with a search box.
#pragma once

#include "workshop/ui/editor_state.h"

namespace totality {

class Browser {
public:
    void draw(EditorState& editor, bool focus_search);

private:
    struct Row {
        DefName def;
        std::string name;
        bool in_target = false;
        bool unsaved = false;
        bool has_error = false;
    };

    void rebuild_rows(const ContentDocument& document);
    void draw_row(EditorState& editor, const Row& row);

    std::vector<Row> rows_;
    int revision_ = -1;
    std::string search_;
    bool only_target_ = false;
    DefName shown_;
};

/// The definition stored in the file, if it is a definition file.
std::optional<DefName> definition_of_file(const std::filesystem::path& file);

} // namespace totality
