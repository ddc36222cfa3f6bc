/// A camera's view and projection. Screen coordinates run from -1 to 1, with y up.
#pragma once

#include "core/shapes.h"

#include <array>

namespace totality {

using Matrix = std::array<float, 16>; ///< column-major

struct ViewProjection {
    Vec3 eye;
    Vec3 forward{0, 1, 0};
    Vec3 right{1, 0, 0};
    Vec3 up{0, 0, 1};      ///< spans a metre of the screen. It is shorter than that in a flat view, which is stretched
    float half_height = 1; ///< of the view at 1 m from the eye, or at any distance if orthographic
    float aspect = 1;
    bool orthographic = false;

    /// Pitch is measured upward from the horizontal.
    void set_direction(float heading, float pitch);

    /// Returns whether the camera is down among the characters rather than overhead.
    bool is_low() const { return eye.z < 12; }
    /// Returns the ground direction toward the viewer. It is valid even when looking straight down.
    Vec2 toward_eye() const { return -left_of(right.xy()); }

    Matrix matrix() const;
    Ray ray_through(Vec2 screen) const;

    /// Returns screen coordinates, or nothing for a point behind the eye.
    std::optional<Vec2> project(Vec3 point) const;

    /// Returns the fraction of the screen that an area covers, if it faces the eye. It is small for one near the eye.
    float screen_share(Vec3 centre, float square_metres) const {
        const float depth = orthographic ? 1 : std::max(dot(centre - eye, forward), 8.0F);
        return square_metres / (4 * square(half_height * depth) * aspect);
    }

    /// Frustum test: returns whether any part of a sphere may be on screen.
    bool sphere_visible(Vec3 centre, float radius) const {
        const Vec3 offset = centre - eye;
        const float depth = dot(offset, forward);
        const float half = orthographic ? half_height : half_height * (depth + radius);
        return depth > -radius && std::abs(dot(offset, up)) < half * dot(up, up) + radius &&
               std::abs(dot(offset, right)) < half * aspect + radius;
    }
};

} // namespace totality
