#include "client/render/orbit_pose.h"

namespace totality {
namespace {

/// An upright screen sees more from top to bottom, so that it loses less from side to side.
float upright_factor(float aspect) {
    return 1 / std::sqrt(std::min(aspect, 1.0F));
}

} // namespace

OrbitPose pose_of(const ViewProjection& projection, Vec3 subject) {
    const float dist = std::max(dot(subject - projection.eye, projection.forward), 1.0F);
    return {projection.eye + projection.forward * dist, angle_of(left_of(projection.right.xy())),
            angle_of({length(projection.forward.xy()), projection.forward.z}), dist,
            projection.half_height / (projection.orthographic ? dist : 1) / upright_factor(projection.aspect)};
}

OrbitPose mix_poses(const OrbitPose& from, const OrbitPose& to, float fraction) {
    return {mix(from.target, to.target, fraction),
            wrap_angle(from.heading + wrap_angle(to.heading - from.heading) * fraction),
            mix(from.pitch, to.pitch, fraction), from.distance * std::pow(to.distance / from.distance, fraction),
            mix(from.half_height, to.half_height, fraction)};
}

ViewProjection projection_of(const OrbitPose& pose, const ViewProjection& play, bool is_flat) {
    ViewProjection projection = play;
    projection.half_height = pose.half_height * upright_factor(play.aspect);
    if (is_flat) {
        constexpr float clear_of_everything = 40;
        projection.half_height *= pose.distance;
        projection.eye = pose.target - play.forward * std::max(pose.distance, clear_of_everything);
        return projection;
    }
    projection.orthographic = false;
    projection.set_direction(pose.heading, pose.pitch);
    projection.eye = pose.eye();
    projection.eye.z = std::max(projection.eye.z, 0.4F);
    return projection;
}

} // namespace totality
