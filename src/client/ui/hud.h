/// What is drawn over a run.
#pragma once

#include "client/input/pilot.h"
#include "client/ui/widgets.h"

namespace totality {

/// What the player has not yet done, which the HUD goes on teaching.
struct Lessons {
    bool move = true;
    bool fire = true;
    bool ability = true;
    bool camera = true;
    bool gems = true;
    bool shrine = true;

    bool are_over() const { return !move && !fire && !ability && !gems && !shrine; }
};

/// Under the HUD: a boss comes in between bars of ink, and a great moment has its flash.
void draw_occasion(const Page& page);
void draw_hud(const Page& page);

/// Drawn only while a person is in control.
void draw_crosshair(const Page& page, const Crosshair& crosshair, Color color);
void draw_lessons(const Page& page, const Lessons& lessons);
void draw_touch_controls(const Page& page, std::span<const Thumb> thumbs);

} // namespace totality
