/// The Audit and Changes tabs, which list diagnostics and unsaved changes. Clicking a line opens its definition.
#pragma once

#include "workshop/ui/desk.h"

namespace totality {

void draw_audit(Desk& desk);

class ChangeList {
public:
    void draw(Desk& desk);

private:
    struct Line {
        DefName def;
        std::string field;
        std::string words;
    };

    std::vector<Line> lines_;
    int revision_ = -1;
};

} // namespace totality
