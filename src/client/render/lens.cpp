#include "client/render/lens.h"

#include "core/trig.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

namespace totality {
namespace {

constexpr float nearest = 0.15F;
constexpr float furthest = 700;

glm::vec3 to_glm(Vec3 v) {
    return {v.x, v.y, v.z};
}

} // namespace

void Lens::point(float heading, float pitch) {
    const Vec2 way = direction(heading);
    forward = lift(way * cosine(pitch), sine(pitch));
    right = lift(-left_of(way), 0);
    up = cross(right, forward);
}

Matrix Lens::matrix() const {
    const float half_width = half_height * aspect;
    const glm::mat4 projection = orthographic
                                     ? glm::ortho(-half_width, half_width, -half_height, half_height, nearest, furthest)
                                     : glm::perspective(2 * std::atan(half_height), aspect, nearest, furthest);
    const glm::mat4 both = projection * glm::lookAt(to_glm(eye), to_glm(eye + forward), to_glm(up));
    Matrix columns{};
    std::copy_n(glm::value_ptr(both), columns.size(), columns.begin());
    return columns;
}

Ray Lens::ray_through(Vec2 screen) const {
    constexpr float reach = 200;
    const Vec3 aside = (right * (screen.x * aspect) + up * screen.y) * half_height;
    return orthographic ? Ray{eye + aside, forward, reach} : Ray{eye, unit_or(forward + aside, forward), reach};
}

std::optional<Vec2> Lens::project(Vec3 point) const {
    const Vec3 offset = point - eye;
    const float depth = dot(offset, forward);
    if (depth < nearest) return std::nullopt;
    return Vec2{dot(offset, right) / aspect, dot(offset, up)} / (orthographic ? half_height : half_height * depth);
}

} // namespace totality
