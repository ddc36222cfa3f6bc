#include "client/render/view_projection.h"

#include "core/trig.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

namespace totality {
namespace {

constexpr float near_plane = 0.15F;
constexpr float far_plane = 700;

glm::vec3 to_glm(Vec3 v) {
    return {v.x, v.y, v.z};
}

} // namespace

void ViewProjection::set_direction(float heading, float pitch) {
    const Vec2 dir = unit_vector(heading);
    forward = with_height(dir * cosine(pitch), sine(pitch));
    right = with_height(-left_of(dir), 0);
    up = cross(right, forward);
}

Matrix ViewProjection::matrix() const {
    const float half_width = half_height * aspect;
    // From far above, both planes move out, which keeps the precision of depth.
    const float nearest = std::max(near_plane, (eye.z - 100) / 4);
    const float furthest = std::max(far_plane, 3 * eye.z);
    const glm::mat4 projection = orthographic ? glm::ortho(-half_width, half_width, -half_height * length(up),
                                                           half_height * length(up), nearest, furthest)
                                              : glm::perspective(2 * std::atan(half_height), aspect, nearest, furthest);
    const glm::mat4 combined = projection * glm::lookAt(to_glm(eye), to_glm(eye + forward), to_glm(up));
    Matrix columns{};
    std::copy_n(glm::value_ptr(combined), columns.size(), columns.begin());
    return columns;
}

Ray ViewProjection::ray_through(Vec2 screen) const {
    constexpr float reach = 200;
    const Vec3 lateral = (right * (screen.x * aspect) + up * screen.y) * half_height;
    return orthographic ? Ray{eye + lateral, forward, reach}
                        : Ray{eye, normalize_or(forward + lateral, forward), reach};
}

std::optional<Vec2> ViewProjection::project(Vec3 point) const {
    const Vec3 offset = point - eye;
    const float depth = dot(offset, forward);
    if (depth < near_plane) return std::nullopt;
    return Vec2{dot(offset, right) / aspect, dot(offset, up) / dot(up, up)} /
           (orthographic ? half_height : half_height * depth);
}

} // namespace totality
