#include "client/render/camera.h"

#include "world/collide.h"

namespace totality {
namespace {

constexpr float overhead_distance = 34;
constexpr float follow_rate = 9;

constexpr float shoulder_field = radians(62);
constexpr float eye_height = 1.7F;
constexpr float wall_margin = 0.35F;

/// A map narrower than the picture is centred.
float confine(float wanted, float half_map, float half_picture) {
    const float slack = std::max(half_map - half_picture, 0.0F);
    return std::clamp(wanted, -slack, slack);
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

void Camera::follow(Vec2 subject, const Terrain& terrain, float aspect, float seconds) {
    // The picture may show a little of what lies beyond the edge, so that the player is never at its very rim.
    const float half_map = static_cast<float>(terrain.half) + 5;
    const Vec2 wanted{confine(subject.x, half_map, overhead_span * aspect / 2),
                      confine(subject.y, half_map, overhead_span / 2)};
    focus_ = mix(focus_, wanted, cut_ ? 1 : approach(follow_rate, seconds));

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
