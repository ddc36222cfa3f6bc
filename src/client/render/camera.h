/// The overhead and over-the-shoulder cameras.
#pragma once

#include "client/render/lens.h"
#include "content/rules_def.h"
#include "content/stage_def.h"
#include "protocol/command.h"
#include "world/terrain.h"

namespace totality {

/// The downward pitch of the overhead camera.
constexpr float overhead_pitch = radians(52);

/// Returns the fraction of a gap that closes in `seconds` at `rate`. It is independent of the frame rate.
inline float approach(float rate, float seconds) {
    return 1 - std::exp(-rate * seconds);
}

class Camera {
public:
    CameraKind kind = CameraKind::overhead;
    bool orthographic = false; ///< applies only to the overhead camera
    float follow_rate = ControlRules{}.camera_follow;

    /// Jumps to a target without smoothing.
    void cut_to(Vec2 subject);

    /// Turns the shoulder camera.
    void look(float left, float up);
    void look_toward(float heading, float pitch, float share);

    /// Zooms the overhead camera out to fit a ground area of this size, and at least the stage's span.
    void hold(Vec2 size, float span, float aspect, float seconds);
    /// The overhead camera follows with damping and stays within `bounds`, or centres them if they fit. The shoulder
    /// camera moves in to stay in front of any wall.
    void follow(Vec2 subject, const Terrain& terrain, const Rect& bounds, float aspect, float seconds);

    float heading() const { return kind == CameraKind::overhead ? north : heading_; }
    const Lens& lens() const { return lens_; }

private:
    Lens lens_;
    Vec2 focus_;
    bool cut_ = true;
    float span_ = overhead_span;
    float crane_ = 0; ///< how far the shoulder camera has risen to clear a wall
    float heading_ = north;
    float pitch_ = radians(-11);
    float boom_ = 1; ///< the fraction of the shoulder camera's full distance
};

} // namespace totality
