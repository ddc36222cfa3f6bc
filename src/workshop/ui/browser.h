/// The panel that lists every definition by kind, with a search box.
#pragma once

#include "workshop/ui/desk.h"

namespace totality {

class Browser {
public:
    void draw(Desk& desk, bool to_search);

private:
    struct Row {
        DefName def;
        std::string name;
        bool in_target = false;
        bool unsaved = false;
        bool faulty = false;
    };

    void list_again(const Workbench& bench);
    void draw_row(Desk& desk, const Row& row);

    std::vector<Row> rows_;
    int revision_ = -1;
    std::string search_;
    bool only_target_ = false;
    DefName shown_;
};

/// The definition stored in the file, if it is a definition file.
std::optional<DefName> definition_in(const std::filesystem::path& file);

} // namespace totality
