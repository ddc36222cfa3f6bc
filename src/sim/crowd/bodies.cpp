#include "sim/crowd/bodies.h"

namespace totality {
namespace {

constexpr std::array body_columns{&Bodies::x,
                                  &Bodies::y,
                                  &Bodies::radius,
                                  &Bodies::mass,
                                  &Bodies::heading_x,
                                  &Bodies::heading_y,
                                  &Bodies::desired_speed,
                                  &Bodies::top_speed,
                                  &Bodies::forward_ratio,
                                  &Bodies::delta_x,
                                  &Bodies::delta_y};
static_assert(sizeof(Bodies) == (1 + body_columns.size()) * sizeof(std::vector<float>),
              "every column is listed here, and where the grid sorts them");

} // namespace

void reserve(Bodies& bodies, std::size_t capacity) {
    bodies.slot.reserve(capacity);
    for (const auto column : body_columns) (bodies.*column).reserve(capacity);
}

std::size_t add_body(Bodies& bodies, std::uint32_t slot, Vec2 position, float radius, float mass) {
    const std::size_t row = bodies.size();
    bodies.slot.push_back(slot);
    for (const auto column : body_columns) (bodies.*column).push_back(0);
    bodies.set_position(row, position);
    bodies.radius[row] = radius;
    bodies.mass[row] = mass;
    bodies.set_motion(row, {1, 0}, 0, 0);
    return row;
}

} // namespace totality
