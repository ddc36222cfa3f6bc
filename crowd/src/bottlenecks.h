/// Finds the places where walls can let bodies wedge one another, so that one must be given the right of way.
#pragma once

#include "map.h"

namespace tc {

/// True just before a gap that can be passed only in single file. Wide bodies also wedge where streams meet between
/// posts, so for them it is true on any detour near a wall.
bool is_bottleneck(const Map& map, const TcBodyType& type, Vec2 position, Vec2 heading, bool is_detour);

} // namespace tc
