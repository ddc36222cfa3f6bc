/// Draws indicators at the edge of the screen that point to things outside it.
#pragma once

#include "client/ui/widgets.h"

namespace totality {

/// Projects a world point onto the canvas. Returns nothing if it is behind the camera.
std::optional<Vec2> world_to_canvas(const UiContext& ui, Vec3 point);

/// Draws an arrow toward a threat if it is off screen. Returns whether it was.
bool draw_threat_indicator(const UiContext& ui, Vec2 position, float size);

/// Draws an icon, an arrow and a distance if the position is off screen.
void draw_target_indicator(const UiContext& ui, Vec2 position, Id<ModelDef> model, std::optional<Color> own_color = {});

/// Draws a target indicator for each chest and for the nearest lit shrine.
void draw_pickup_indicators(const UiContext& ui);

} // namespace totality
