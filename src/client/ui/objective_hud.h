/// Draws the HUD text for the game mode's objective, and the labels of nearby interactables.
#pragma once

#include "client/ui/widgets.h"

namespace totality {

/// Two columns of HUD text that a game mode adds to. Empty lines are skipped.
class ObjectiveText {
public:
    /// `top` is the bottom edge of the clock.
    ObjectiveText(Canvas& canvas, float top) : canvas_(canvas), centre_y_(top), side_y_(canvas.bounds().low.y + 120) {}

    /// Persistent text goes down the right side, where it hides nothing.
    void side_line(Font font, const std::string& text, std::optional<Color> color = {});
    /// Urgent text goes under the clock.
    void centre_line(Font font, const std::string& text, std::optional<Color> color = {});

private:
    Canvas& canvas_;
    float centre_y_;
    float side_y_;
};

/// "12 left"
std::string enemies_left_text(int count, const Translator& tr);

/// Returns the current floor, wave or lap. It is empty if the clock alone shows the progress.
std::string progress_text(const UiContext& ui);

/// Draws status down the right side, and urgent messages under the clock, whose bottom edge is `top`.
void draw_objective(const UiContext& ui, float top);

/// Draws prices and recipes over the interactables that have them.
void draw_interactable_labels(const UiContext& ui);

/// Draws the cards that pickups hold, and nearby pickups' prices.
void draw_pickup_prices(const UiContext& ui);

/// Draws potions and ingredients, in rows that stack upward from `corner`.
void draw_belt(const UiContext& ui, Vec2 corner);

} // namespace totality
