/// Steering: seek, orbit and weave, within a turn rate. It sets a body's heading and desired speed.
#pragma once

#include "crowd.h"
#include "scene.h"

namespace tc {

/// Steers each of the rows toward its nearest target, along the flow fields.
void steer_to_targets(TcCrowd& crowd, const Scene& scene, const RowList& due);

// These cover one step, for `tc_body_steer` and `tc_body_chase`.
void steer(TcCrowd& crowd, std::uint32_t row, const std::optional<Map>& map, Vec2 desired, Vec2 look,
           float speed_factor);
void chase(TcCrowd& crowd, std::uint32_t row, const std::optional<Map>& map, Vec2 target, Vec2 waypoint);

} // namespace tc
