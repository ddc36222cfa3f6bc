#include "client/render/camera.h"

#include "world/collide.h"

namespace totality {
namespace {

constexpr float overhead_distance = 34;
constexpr float follow_rate = 9;

constexpr float shoulder_field = radians(62);
constexpr float eye_height = 1.7F;
constexpr float wall_margin = 0.35F;

/// A subject that has moved this far was taken elsewhere, and is not followed there.
constexpr float longest_glide = 45;

/// What fits in the picture with its walls is centred. Otherwise the picture may show a little of what lies beyond the
/// edge, so that the player is never at its very rim.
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
    pitch_ = std::clamp(pitch_ + up, radians(-70), radians(28));
}

void Camera::look_toward(float heading, float pitch, float share) {
    look(wrap_angle(heading - heading_) * share, (pitch - pitch_) * share);
}

void Camera::follow(Vec2 subject, const Terrain& terrain, const Rect& bounds, float aspect, float seconds) {
    const Vec2 wanted{confine(subject.x, bounds.low.x, bounds.high.x, overhead_span * aspect / 2),
                      confine(subject.y, bounds.low.y, bounds.high.y, overhead_span / 2)};
    cut_ = cut_ || distance(focus_, wanted) > longest_glide;
    // It crosses to another room no faster than the eye can follow.
    constexpr float fastest_pan = 60;
    const Vec2 pan = cap_length((wanted - focus_) * approach(follow_rate, seconds), fastest_pan * seconds);
    focus_ = cut_ ? wanted : focus_ + pan;

    lens_.aspect = aspect;
    lens_.orthographic = orthographic && kind == CameraKind::overhead;
    if (kind == CameraKind::overhead) {
        lens_.point(north, -overhead_pitch);
        lens_.eye = lift(focus_, 0.8F) - lens_.forward * overhead_distance;
        lens_.half_height = overhead_span / 2 / (orthographic ? 1 : overhead_distance);
    } else {
        lens_.point(heading_, pitch_);
        lens_.half_height = std::tan(shoulder_field / 2);
        const Vec3 head = lift(subject, eye_height);
        const Ray boom = ray_between(head, head + lens_.right * 1.5F + lens_.up * 1.7F - lens_.forward * 7);
        const float room = saturate(
            (clipped(terrain, {head, boom.direction, boom.length + wall_margin}).length - wall_margin) / boom.length);
        boom_ = cut_ ? room : std::min(room, mix(boom_, room, approach(4, seconds)));
        lens_.eye = boom.at(boom.length * boom_);
    }
    cut_ = false;
}

} // namespace totality
