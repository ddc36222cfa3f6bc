#include "client/render/camera.h"

#include "world/collision.h"

namespace totality {
namespace {

constexpr float overhead_distance = 34;

constexpr float shoulder_fov = radians(62);
constexpr float eye_height = 1.7F;
constexpr float wall_margin = 0.35F;

constexpr float max_confined_span = 240;

/// If the target is this many metres away, it has teleported, so the camera cuts instead of panning.
constexpr float camera_cut_distance = 45;

/// Centres an area that fits on screen with its walls. Otherwise the view may extend a little beyond the area's edge,
/// so that the player is never at the very edge of the screen.
float confine_camera_axis(float wanted, float low, float high, float half_view, float overhang) {
    const float middle = (low + high) / 2;
    const float over = (high - low) / 2 - half_view;
    const float slack = over <= -1 ? 0 : over + overhang;
    return std::clamp(wanted, middle - slack, middle + slack);
}

} // namespace

void Camera::cut_to(Vec2 target) {
    focus_ = target;
    cut_ = true;
}

void Camera::look(float left, float up) {
    heading_ = wrap_angle(heading_ + left);
    pitch_ = std::clamp(pitch_ + up, radians(-90), radians(28));
}

void Camera::look_toward(float heading, float pitch, float fraction) {
    look(wrap_angle(heading - heading_) * fraction, (pitch - pitch_) * fraction);
}

void Camera::zoom_to_fit(Vec2 size, float span, float aspect, float seconds) {
    // On an upright screen the span goes across, so that the view is about the usual one turned on its side.
    if (aspect < 1) span *= std::min(1 / aspect, 1.7F);
    const float wanted = std::max({span, 0.9F * size.y + 13, size.x > 0 ? (1.15F * size.x + 10) / aspect : 0});
    span_ = cut_ ? wanted : mix(span_, wanted, damping_factor(wanted > span_ || wanted == span ? 8 : 1.5F, seconds));
}

void Camera::follow(Vec2 target, const Terrain& terrain, const Rect& bounds, float aspect, float seconds) {
    // A view of a whole horde is centred on the party, even if it then shows what lies beyond the map.
    const float overhang = flat ? 1.5F : 5;
    const float confined_span = std::min(span_, max_confined_span);
    const Vec2 wanted{confine_camera_axis(target.x, bounds.low.x, bounds.high.x, confined_span * aspect / 2, overhang),
                      confine_camera_axis(target.y, bounds.low.y, bounds.high.y, confined_span / 2, overhang)};
    cut_ = cut_ || distance(focus_, wanted) > camera_cut_distance;
    // Limits the speed of a pan to another room, so that the eye can follow it.
    constexpr float max_pan_speed = 60;
    const Vec2 pan = clamp_length((wanted - focus_) * damping_factor(follow_rate, seconds), max_pan_speed * seconds);
    focus_ = cut_ ? wanted : focus_ + pan;

    projection_.aspect = aspect;
    projection_.orthographic = (orthographic || flat) && kind == CameraKind::overhead;
    if (kind == CameraKind::overhead) {
        projection_.set_direction(north, flat ? -pi / 4 : -overhead_pitch);
        if (flat) projection_.up = projection_.up / std::numbers::sqrt2_v<float>;
        projection_.eye = with_height(focus_, 0.8F) - projection_.forward * (overhead_distance * span_ / overhead_span);
        projection_.half_height = projection_.orthographic ? span_ / 2 : overhead_span / 2 / overhead_distance;
    } else {
        projection_.set_direction(heading_, pitch_);
        projection_.half_height = std::tan(shoulder_fov / 2) / std::sqrt(std::min(aspect, 1.0F));
        const Vec3 head = with_height(target, eye_height);
        const auto clearance_along = [&](const Ray& ray) {
            return saturate((clip_ray(terrain, {head, ray.direction, ray.length + wall_margin}).length - wall_margin) /
                            ray.length);
        };
        const Vec3 behind =
            projection_.right * 1.5F + (projection_.up * 1.7F - projection_.forward * 7) * (1 + 0.4F * pull_back);
        // With a wall behind it, the camera rises over the player instead of moving closer.
        const float wanted_crane = smoothstep(0.6F, 0.2F, clearance_along(ray_between(head, head + behind)));
        crane_ = cut_ ? wanted_crane : mix(crane_, wanted_crane, damping_factor(5, seconds));

        const Ray boom = ray_between(
            head, head + mix(behind, with_height(unit_vector(heading_) * -0.4F, 8 + 9 * pull_back), crane_));
        const float clearance = clearance_along(boom);
        boom_ = cut_ ? clearance : std::min(clearance, mix(boom_, clearance, damping_factor(4, seconds)));
        projection_.eye = boom.at(boom.length * boom_);
        // When raised, it pitches down far enough to keep the player above the bottom of the screen.
        const Vec3 to_head = head - projection_.eye;
        const float max_pitch = angle_of({dot(to_head.xy(), unit_vector(heading_)), to_head.z}) + 0.33F * shoulder_fov;
        projection_.set_direction(heading_, mix(pitch_, std::min(pitch_, max_pitch), saturate(8 * crane_)));
    }
    cut_ = false;
}

} // namespace totality
