/// The tabs with the sandbox's controls and its live metrics.
#pragma once

#include "workshop/ui/desk.h"

namespace totality {

class SandboxControls {
public:
    void draw(Desk& desk);

private:
    void draw_spawning(Desk& desk);
    void draw_granting(Desk& desk);
    void draw_setup(Desk& desk);

    int count_ = 1;
    float minute_ = 5;
};

void draw_figures(const Desk& desk, const DebugView& debug);

} // namespace totality
