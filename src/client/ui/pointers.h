/// Marks at the edge of the picture, toward what lies outside it.
#pragma once

#include "client/ui/widgets.h"

namespace totality {

/// Where a point of the world is on the canvas, if it is ahead of the lens.
std::optional<Vec2> locate(const Page& page, Vec3 point);

/// An arrow toward a threat, if it is outside the picture. Returns whether it was.
bool point_to_threat(const Page& page, Vec2 place, float size);

/// An icon, an arrow and a distance, if the place is outside the picture.
void point_to_find(const Page& page, Vec2 place, Id<ModelDef> model);

/// The same for each chest, and for the nearest lit shrine.
void point_to_finds(const Page& page);

} // namespace totality
