/// The crowd's physics data, as a structure of arrays.
#pragma once

#include "core/shapes.h"
#include "schema/field.h"

#include <cstdint>
#include <span>
#include <vector>

namespace totality {

/// Bodies with a larger radius are rare, and are stored separately so that the grid's cells stay small.
constexpr float largest_small_radius = 0.56F;

/// In m/s. Caps whatever speed the content's multipliers produce.
constexpr float fastest_body = 240;

/// One row per body. Sorting reorders the rows every tick; `slot` identifies each row's enemy.
struct Bodies {
    static constexpr std::uint32_t vacant = 0xFFFFFFFF; ///< the slot of a row that the next sort drops

    std::vector<std::uint32_t> slot;
    std::vector<float> x, y;
    std::vector<float> radius;
    std::vector<float> mass;
    std::vector<float> heading_x, heading_y; ///< a unit vector
    std::vector<float> pace;                 ///< along its heading
    std::vector<float> top_speed;            ///< at least the desired speed, and more than 0
    std::vector<float> progress;             ///< recent forward speed, as a fraction of top speed
    std::vector<float> step_x, step_y;       ///< this tick's move; scratch from the sort until the crowd step

    std::size_t size() const { return slot.size(); }
    Vec2 position(std::size_t row) const { return {x[row], y[row]}; }
    Vec2 heading(std::size_t row) const { return {heading_x[row], heading_y[row]}; }
    Vec2 step(std::size_t row) const { return {step_x[row], step_y[row]}; }

    void place(std::size_t row, Vec2 at) {
        x[row] = at.x;
        y[row] = at.y;
    }

    void set_step(std::size_t row, Vec2 moved) {
        step_x[row] = moved.x;
        step_y[row] = moved.y;
    }

    void drive(std::size_t row, Vec2 way, float wanted, float top) {
        constexpr float crawl = 0.01F;
        heading_x[row] = way.x;
        heading_y[row] = way.y;
        pace[row] = std::clamp(wanted, 0.0F, fastest_body);
        top_speed[row] = std::clamp(std::max(top, wanted), crawl, fastest_body);
    }

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::slot>("slot"),
                          field<&S::x>("x"),
                          field<&S::y>("y"),
                          field<&S::radius>("radius", {.min = 0.1, .max = 6}),
                          field<&S::mass>("mass", {.min = 0.05, .max = 1e5}),
                          field<&S::heading_x>("heading_x", unit_part),
                          field<&S::heading_y>("heading_y", unit_part),
                          field<&S::pace>("pace", {.min = 0, .max = fastest_body}),
                          field<&S::top_speed>("top_speed", {.min = 0.01, .max = fastest_body}),
                          field<&S::progress>("progress", unit_part),
                          field<&S::step_x>("step_x"),
                          field<&S::step_y>("step_y")};
    }
};

/// Rows per parallel task. A smaller crowd stays on one thread, because waking another would cost more than it saves.
constexpr std::size_t rows_a_chunk = 4096;

void reserve(Bodies& bodies, std::size_t capacity);

/// Adds a stationary body and returns its row. The grid does not contain it until the next sort.
std::size_t add_body(Bodies& bodies, std::uint32_t slot, Vec2 position, float radius, float mass);

} // namespace totality
