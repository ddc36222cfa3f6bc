/// What is drawn over a run.
#pragma once

#include "client/ui/widgets.h"

namespace totality {

struct Crosshair {
    Vec2 screen;
    bool on_enemy = false;
};

/// The controls that the player has not yet used, which the HUD goes on teaching.
struct Lessons {
    bool move = true;
    bool fire = true;
    bool ability = true;
    bool camera = true;
};

void draw_hud(const Page& page);

/// Drawn only while a person is in control.
void draw_guidance(const Page& page, const Crosshair& crosshair, const Lessons& lessons);

} // namespace totality
