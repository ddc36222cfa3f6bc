/// Computes the scene's lighting and fog for a given eclipse progress, and sets their shader uniforms.
#pragma once

#include "client/render/gl.h"
#include "content/defs/presentation_defs.h"
#include "content/defs/stage_def.h"
#include "core/trig.h"

namespace totality {

/// The sun is fixed, a little to the left of the overhead camera's heading.
constexpr float sun_heading = radians(124);

/// Returns a shadow's offset along the ground per metre of height.
Vec2 shadow_offset();

/// Returns the left and right edges of the uncovered sun on the horizontal line at `height`. All are in sun radii from
/// its centre.
Vec2 visible_sun_span(float eclipse, float height);

struct PointLight {
    Vec2 position;
    float radius = 1;
    Color color;
};

/// The direction that the moon's shadow, and then the returning light, come from.
inline Vec2 umbra_direction() {
    return unit_vector(sun_heading);
}

struct Lighting {
    LightKey colors;
    float eclipse = 0;  ///< the fraction of the sun that is covered
    float darkness = 0; ///< from 0 to 1; rises late in the eclipse
    Vec2 fog_centre;
    float fog_start = 1000;
    float fog_depth = 1000;
    Vec3 lantern;
    Color lantern_color{0, 0, 0};
    float umbra_edge = 0; ///< distance from the fog's centre to the edge of the moon's shadow
    float umbra = 0;      ///< strength of the moon's shadow
    bool dynamic_shadows = false;
    std::array<PointLight, 3> point_lights{};
    int point_light_count = 0;

    /// Does nothing if there is no room for it.
    void add_point_light(const PointLight& light) {
        if (point_light_count < std::ssize(point_lights)) point_lights[point_light_count++] = light;
    }

    /// Approximates the light on a surface that faces the camera.
    Color average() const { return colors.shade * 1.05F + colors.sun * 0.36F; }

    /// Sets the uniforms that shaders/common.glsl declares, and leaves the program in use.
    void apply(const gl::Program& program, const ViewProjection& projection) const;
};

/// Interpolates the light keys. The result has no fog and no lantern.
Lighting lighting_at(std::span<const LightKey> keys, float progress, const ThemeDef& theme);

/// Returns an even white light, for icons and impostors.
Lighting studio_light();

} // namespace totality
