/// The bar along the top.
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

/// Both are chores.
void save(Desk& desk);
void step_history(Desk& desk, Toward way);

} // namespace totality
