/// The overhead and over-the-shoulder cameras.
#pragma once

#include "client/render/view_projection.h"
#include "content/defs/rules_def.h"
#include "content/defs/stage_def.h"
#include "protocol/command.h"
#include "world/terrain.h"

namespace totality {

/// The downward pitch of the overhead camera.
constexpr float overhead_pitch = radians(52);

/// Returns the fraction of a gap that closes in `seconds` at `rate`. It is independent of the frame rate.
inline float damping_factor(float rate, float seconds) {
    return 1 - std::exp(-rate * seconds);
}

class Camera {
public:
    CameraKind kind = CameraKind::overhead;
    bool orthographic = false; ///< applies only to the overhead camera
    /// Overhead and orthographic, and stretched so that a metre of ground and a metre of height are the same on screen.
    bool flat = false;
    float follow_rate = ControlRules{}.camera_follow;
    float pull_back = 0; ///< from 0 to 1; it gives the shoulder camera room for a boss

    /// Jumps to a target without smoothing.
    void cut_to(Vec2 target);

    /// Turns the shoulder camera.
    void look(float left, float up);
    void look_toward(float heading, float pitch, float fraction);

    /// Zooms the overhead camera out to fit a ground area of this size, and at least the stage's span.
    void zoom_to_fit(Vec2 size, float span, float aspect, float seconds);
    /// The overhead camera follows with damping and stays within `bounds`, or centres them if they fit. The shoulder
    /// camera moves in to stay in front of any wall.
    void follow(Vec2 target, const Terrain& terrain, const Rect& bounds, float aspect, float seconds);

    float heading() const { return kind == CameraKind::overhead ? north : heading_; }
    const ViewProjection& projection() const { return projection_; }

private:
    ViewProjection projection_;
    Vec2 focus_;
    bool cut_ = true;
    float span_ = overhead_span;
    float crane_ = 0; ///< how far the shoulder camera has risen to clear a wall
    float heading_ = north;
    float pitch_ = radians(-11);
    float boom_ = 1; ///< the fraction of the shoulder camera's full distance
};

} // namespace totality
