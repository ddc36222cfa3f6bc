/// The heads-up display that is drawn over a run.
#pragma once

#include "client/input/pilot.h"
#include "client/ui/widgets.h"

namespace totality {

/// Each flag is true until the player has done that thing, and the HUD shows a hint for it meanwhile.
struct Lessons {
    bool move = true;
    bool fire = true;
    bool ability = true;
    bool camera = true;
    bool gems = true;
    bool shrine = true;

    bool are_over() const { return !move && !fire && !ability && !gems && !shrine; }
};

/// Draws the full-screen flash, and the letterbox for a boss's arrival. Both go under the HUD.
void draw_occasion(const Page& page);
void draw_hud(const Page& page);

/// These are drawn only while a human is in control.
void draw_crosshair(const Page& page, const Crosshair& crosshair, Color color);
void draw_lessons(const Page& page, const Lessons& lessons);
void draw_touch_controls(const Page& page, std::span<const Thumb> thumbs);

} // namespace totality
