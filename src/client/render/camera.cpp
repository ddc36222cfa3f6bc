#include "client/render/camera.h"

#include "world/collide.h"

namespace totality {
namespace {

constexpr float overhead_distance = 34;

constexpr float shoulder_field = radians(62);
constexpr float eye_height = 1.7F;
constexpr float wall_margin = 0.35F;

/// If the target is this many metres away, it has teleported, so the camera cuts instead of panning.
constexpr float longest_glide = 45;

/// Centres an area that fits on screen with its walls. Otherwise the view may extend a little beyond the area's edge,
/// so that the player is never at the very edge of the screen.
float confine(float wanted, float low, float high, float half_picture) {
    const float middle = (low + high) / 2;
    const float over = (high - low) / 2 - half_picture;
    const float slack = over <= -1 ? 0 : over + 5;
    return std::clamp(wanted, middle - slack, middle + slack);
}

} // namespace

void Camera::cut_to(Vec2 subject) {
    focus_ = subject;
    cut_ = true;
}

void Camera::look(float left, float up) {
    heading_ = wrap_angle(heading_ + left);
    pitch_ = std::clamp(pitch_ + up, radians(-90), radians(28));
}

void Camera::look_toward(float heading, float pitch, float share) {
    look(wrap_angle(heading - heading_) * share, (pitch - pitch_) * share);
}

void Camera::hold(Vec2 size, float span, float aspect, float seconds) {
    const float wanted = std::max({span, 0.9F * size.y + 13, size.x > 0 ? (1.15F * size.x + 10) / aspect : 0});
    span_ = cut_ ? wanted : mix(span_, wanted, approach(wanted > span_ || wanted == span ? 8 : 1.5F, seconds));
}

void Camera::follow(Vec2 subject, const Terrain& terrain, const Rect& bounds, float aspect, float seconds) {
    const Vec2 wanted{confine(subject.x, bounds.low.x, bounds.high.x, span_ * aspect / 2),
                      confine(subject.y, bounds.low.y, bounds.high.y, span_ / 2)};
    cut_ = cut_ || distance(focus_, wanted) > longest_glide;
    // Limits the speed of a pan to another room, so that the eye can follow it.
    constexpr float fastest_pan = 60;
    const Vec2 pan = cap_length((wanted - focus_) * approach(follow_rate, seconds), fastest_pan * seconds);
    focus_ = cut_ ? wanted : focus_ + pan;

    lens_.aspect = aspect;
    lens_.orthographic = orthographic && kind == CameraKind::overhead;
    if (kind == CameraKind::overhead) {
        lens_.point(north, -overhead_pitch);
        lens_.eye = lift(focus_, 0.8F) - lens_.forward * (overhead_distance * span_ / overhead_span);
        lens_.half_height = orthographic ? span_ / 2 : overhead_span / 2 / overhead_distance;
    } else {
        lens_.point(heading_, pitch_);
        lens_.half_height = std::tan(shoulder_field / 2);
        const Vec3 head = lift(subject, eye_height);
        const auto room_along = [&](const Ray& ray) {
            return saturate((clipped(terrain, {head, ray.direction, ray.length + wall_margin}).length - wall_margin) /
                            ray.length);
        };
        const Vec3 behind = lens_.right * 1.5F + lens_.up * 1.7F - lens_.forward * 7;
        // With a wall behind it, the camera rises over the player instead of moving closer.
        const float wanted_crane = smoothstep(0.6F, 0.2F, room_along(ray_between(head, head + behind)));
        crane_ = cut_ ? wanted_crane : mix(crane_, wanted_crane, approach(5, seconds));

        const Ray boom =
            ray_between(head, head + mix(behind, Vec3{0, 0, 8} - lift(direction(heading_), 0) * 0.4F, crane_));
        const float room = room_along(boom);
        boom_ = cut_ ? room : std::min(room, mix(boom_, room, approach(4, seconds)));
        lens_.eye = boom.at(boom.length * boom_);
        // When raised, it pitches down far enough to keep the player above the bottom of the screen.
        const Vec3 to_head = head - lens_.eye;
        const float kept_in = angle_of({dot(to_head.xy(), direction(heading_)), to_head.z}) + 0.33F * shoulder_field;
        lens_.point(heading_, mix(pitch_, std::min(pitch_, kept_in), saturate(8 * crane_)));
    }
    cut_ = false;
}

} // namespace totality
