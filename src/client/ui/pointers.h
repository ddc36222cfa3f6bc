/// Draws indicators at the edge of the screen that point to things outside it.
#pragma once

#include "client/ui/widgets.h"

namespace totality {

/// Projects a world point onto the canvas. Returns nothing if it is behind the camera.
std::optional<Vec2> locate(const Page& page, Vec3 point);

/// Draws an arrow toward a threat if it is off screen. Returns whether it was.
bool point_to_threat(const Page& page, Vec2 place, float size);

/// Draws an icon, an arrow and a distance if the position is off screen.
void point_to_find(const Page& page, Vec2 place, Id<ModelDef> model);

/// Draws a target indicator for each chest and for the nearest lit shrine.
void point_to_finds(const Page& page);

} // namespace totality
