/// How a replay keeps a large horde: the nearest enemies individually, and the rest as a count in each cell of a grid.
#pragma once

#include "store/replay_track.h"

namespace totality {

/// Copies the view into the keyframe, with all but its nearest enemies counted into crowd cells. The view is left
/// as it was.
void store_view(View& view, Keyframe& keyframe);

/// Replaces `enemies` with stand-ins for those that the keyframe only counts.
void scatter_crowd_cells(const Keyframe& keyframe, std::vector<DistantEnemy>& enemies);

} // namespace totality
