/// The light at one moment of the eclipse.
#pragma once

#include "client/render/gl.h"
#include "content/stage_def.h"
#include "core/trig.h"

namespace totality {

/// The sun stands still, a little to the left of the way that the overhead camera faces.
constexpr float sun_heading = radians(124);

/// How far along the ground a shadow falls, for each metre of height.
Vec2 shadow_fall();

/// The left and right edges of the uncovered sun along one line across it. All are in radii from its middle.
Vec2 uncovered_span(float eclipse, float height);

struct Daylight {
    LightKey colors;
    float darkness = 0; ///< from 0 to 1, rising late
    Vec2 fog_centre;
    float fog_start = 1000;
    float fog_depth = 1000;
    Vec3 lantern;
    Color lantern_color{0, 0, 0};
    float umbra_edge = 0; ///< how far from the fog's centre the moon's shadow still is
    float umbra = 0;      ///< its strength
    bool shadows_cast = false;

    /// Sets what shaders/common.glsl declares, and leaves the program in use.
    void apply(const gl::Program& program, const Lens& lens) const;
};

/// With no fog and no lantern.
Daylight daylight_at(std::span<const LightKey> keys, float eclipse);

/// An even white light, for icons and impostors.
Daylight studio_light();

} // namespace totality
