/// A camera's place as a direction and a distance from the point that it looks at. Such poses blend well.
#pragma once

#include "client/render/view_projection.h"
#include "core/trig.h"

namespace totality {

struct OrbitPose {
    Vec3 target;
    float heading = 0;
    float pitch = 0; ///< upward from the horizontal
    float distance = 10;
    float half_height = 0.4F; ///< of the view, at 1 m from the eye

    Vec3 forward() const { return with_height(unit_vector(heading) * cosine(pitch), sine(pitch)); }
    Vec3 eye() const { return target - forward() * distance; }
};

/// The pose of a projection, whose target is as far away as `subject` is.
OrbitPose pose_of(const ViewProjection& projection, Vec3 subject);

OrbitPose mix_poses(const OrbitPose& from, const OrbitPose& to, float fraction);

/// `play` gives the aspect ratio. If `is_flat`, the result keeps its direction too, and stays orthographic.
ViewProjection projection_of(const OrbitPose& pose, const ViewProjection& play, bool is_flat);

} // namespace totality
