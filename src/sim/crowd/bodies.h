/// The crowd's physics data, as a structure of arrays.
#pragma once

#include "core/shapes.h"
#include "schema/field.h"

#include <cstdint>
#include <span>
#include <vector>

namespace totality {

/// Bodies with a larger radius are rare, and are stored separately so that the grid's cells stay small.
constexpr float max_small_radius = 0.56F;

/// In m/s. Caps whatever speed the content's multipliers produce.
constexpr float max_body_speed = 240;

/// One row per body. Sorting reorders the rows every tick; `slot` identifies each row's enemy.
struct Bodies {
    static constexpr std::uint32_t vacant = 0xFFFFFFFF; ///< the slot of a row that the next sort drops

    std::vector<std::uint32_t> slot;
    std::vector<float> x, y;
    std::vector<float> radius;
    std::vector<float> mass;
    std::vector<float> heading_x, heading_y; ///< a unit vector
    std::vector<float> desired_speed;        ///< along its heading
    std::vector<float> top_speed;            ///< at least the desired speed, and more than 0
    std::vector<float> forward_ratio;        ///< recent forward speed, as a fraction of top speed
    std::vector<float> delta_x, delta_y;     ///< this tick's move; scratch from the sort until the crowd step

    std::size_t size() const { return slot.size(); }
    Vec2 position(std::size_t row) const { return {x[row], y[row]}; }
    Vec2 heading(std::size_t row) const { return {heading_x[row], heading_y[row]}; }
    Vec2 delta(std::size_t row) const { return {delta_x[row], delta_y[row]}; }

    void set_position(std::size_t row, Vec2 at) {
        x[row] = at.x;
        y[row] = at.y;
    }

    void set_delta(std::size_t row, Vec2 moved) {
        delta_x[row] = moved.x;
        delta_y[row] = moved.y;
    }

    void set_motion(std::size_t row, Vec2 dir, float speed, float top) {
        constexpr float min_top_speed = 0.01F;
        heading_x[row] = dir.x;
        heading_y[row] = dir.y;
        desired_speed[row] = std::clamp(speed, 0.0F, max_body_speed);
        top_speed[row] = std::clamp(std::max(top, speed), min_top_speed, max_body_speed);
    }

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::slot>("slot"),
                          field<&S::x>("x"),
                          field<&S::y>("y"),
                          field<&S::radius>("radius", {.min = 0.1, .max = 6}),
                          field<&S::mass>("mass", {.min = 0.05, .max = 1e5}),
                          field<&S::heading_x>("heading_x", direction_range),
                          field<&S::heading_y>("heading_y", direction_range),
                          field<&S::desired_speed>("pace", {.min = 0, .max = max_body_speed}),
                          field<&S::top_speed>("top_speed", {.min = 0.01, .max = max_body_speed}),
                          field<&S::forward_ratio>("progress", direction_range),
                          field<&S::delta_x>("step_x"),
                          field<&S::delta_y>("step_y")};
    }
};

/// Rows per parallel task. A smaller crowd stays on one thread, because waking another would cost more than it saves.
constexpr std::size_t rows_per_chunk = 4096;

void reserve(Bodies& bodies, std::size_t capacity);

/// Adds a stationary body and returns its row. The grid does not contain it until the next sort.
std::size_t add_body(Bodies& bodies, std::uint32_t slot, Vec2 position, float radius, float mass);

} // namespace totality
