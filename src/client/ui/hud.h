/// The heads-up display that is drawn over a run.
#pragma once

#include "client/input/player_controller.h"
#include "client/ui/widgets.h"

namespace totality {

/// Each flag is true until the player has done that thing, and the HUD shows a hint for it meanwhile.
struct TutorialHints {
    bool move = true;
    bool fire = true;
    bool ability = true;
    bool camera = true;
    bool gems = true;
    bool shrine = true;

    bool all_done() const { return !move && !fire && !ability && !gems && !shrine; }
};

/// Draws the full-screen flash, which goes under the HUD.
void draw_flash(const UiContext& ui);
void draw_hud(const UiContext& ui);
void draw_health(const UiContext& ui, Box box);

/// These are drawn only while a human is in control.
void draw_crosshair(const UiContext& ui, const Crosshair& crosshair, Color color);
void draw_tutorial_hints(const UiContext& ui, const TutorialHints& hints);
void draw_touch_controls(const UiContext& ui, std::span<const TouchStick> touch_sticks);

} // namespace totality
