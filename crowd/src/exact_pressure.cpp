#include "exact_pressure.h"

namespace tc {
namespace {

struct ExactPressure {
    const TcCrowd& crowd;
    const Scene& scene;
    RowRange range;
    Pressure<float>& pressure;
    const Rows& rows = crowd.rows;
    const Grid& grid = crowd.grid;
    /// It changes every second or so, which breaks up a ring of bodies that each give way to the next.
    Vec2 lead_bias = unit_vector(static_cast<float>(crowd.step_count / 64 * 3 % 8) * (pi / 4)) * 0.5F;

    /// `standing`, from 0 to 1, is how far the other disc is from moving out of the way.
    void push(std::uint32_t row, Vec2 away, float standing) const {
        const std::uint32_t at = row - range.begin;
        pressure.push_x[at] += away.x;
        pressure.push_y[at] += away.y;
        pressure.blockage[at] = std::max(pressure.blockage[at], -dot(away, rows.direction(row)) * standing);
    }

    float standing(std::uint32_t row) const {
        return static_cast<float>(grid.neighbours.standing[row]) / progress_unit;
    }

    Vec2 earlier_heading(std::uint32_t row) const {
        const std::int16_t bytes = grid.neighbours.heading[row];
        return Vec2{static_cast<float>(static_cast<std::int8_t>(bytes)), static_cast<float>(bytes >> 8)} *
               (256.0F / TC_HEADING_UNIT);
    }

    /// Opposite for the two bodies of a pair, so that bodies on one point part.
    Vec2 tie_break(std::uint32_t row, std::uint32_t other) const {
        const std::uint32_t mixed = (rows.slot[row] + rows.slot[other]) * 2654435761U;
        return unit_vector(static_cast<float>(mixed >> 24U) * (pi / 128)) *
               (rows.slot[row] < rows.slot[other] ? 1 : -1);
    }

    /// At a bottleneck, a body ignores another that it is ahead of, along the sum of their headings. Moving on only
    /// adds to its lead, so of two that would hold each other up for ever, one goes through.
    bool has_right_of_way(std::uint32_t row, std::uint32_t other, Vec2 offset) const {
        if ((rows.traits[row].flags & at_bottleneck) == 0 ||
            crowd.type_at(other).def.mass > max_mass_ratio * crowd.type_at(row).def.mass)
            return false;
        const float lead = dot(offset, earlier_heading(row) + earlier_heading(other) + lead_bias);
        return lead > 0 || (lead == 0 && rows.slot[row] < rows.slot[other]);
    }

    [[gnu::always_inline]] void from_body(std::uint32_t row, std::uint32_t other) const {
        const float reach = crowd.type_at(row).def.radius + crowd.type_at(other).def.radius + crowd.settings.gap;
        const Vec2 offset = rows.position(row) - rows.position(other);
        if (length_squared(offset) < square(reach) && row != other && !crowd.is_vacant(other) &&
            !has_right_of_way(row, other, offset))
            from_overlap(row, other, offset, reach);
    }

    void from_overlap(std::uint32_t row, std::uint32_t other, Vec2 offset, float reach) const {
        const TcBodyType& own = crowd.type_at(row).def;
        const TcBodyType& theirs = crowd.type_at(other).def;
        const float distance = length(offset);
        float depth = reach - distance;
        if (!crowd.type_at(row).is_large && !crowd.type_at(other).is_large) depth *= small_pair_stiffness;
        const Vec2 direction = distance > 0.001F ? offset * (1 / distance) : tie_break(row, other);
        push(row, direction * (depth * std::min(theirs.mass / own.mass, max_mass_ratio)), standing(other));
    }

    Capsule reach_of(std::uint32_t row) const {
        return disc(rows.position(row), crowd.type_at(row).def.radius + crowd.settings.gap);
    }

    void from_bodies(std::uint32_t row, RowRange others) const {
        for (std::uint32_t other = others.begin; other < others.end; ++other) from_body(row, other);
    }

    RowRange own_part_of(RowRange others) const {
        return {std::max(others.begin, range.begin), std::min(others.end, range.end)};
    }

    void large_on_small() const {
        const std::uint32_t small_end = std::min(range.end, grid.small_rows());
        if (range.begin >= small_end) return;
        const float margin = grid.layout.line_height() + grid.small_radius + crowd.settings.gap;
        const RowRange near = grid.large_range(rows.y[range.begin] - margin, rows.y[small_end - 1] + margin);
        for (std::uint32_t large_row = near.begin; large_row < near.end; ++large_row)
            grid.small_ranges(reach_of(large_row), [&](RowRange under) {
                const RowRange own = own_part_of(under);
                for (std::uint32_t row = own.begin; row < own.end; ++row) from_body(row, large_row);
            });
    }

    /// Large bodies lie far apart, so each one's neighbours would otherwise be a string of cache misses.
    void prefetch_neighbours(std::uint32_t row) const {
        grid.small_ranges(reach_of(row), [&](RowRange others) {
            for (const std::uint32_t other : {others.begin, others.end}) {
                rows.x.prefetch(other);
                rows.y.prefetch(other);
                rows.traits.prefetch(other);
                grid.neighbours.standing.prefetch(other);
            }
        });
    }

    void all_on_large() const {
        for (std::uint32_t row = std::max(range.begin, grid.small_rows()); row < range.end; ++row) {
            if (row + 2 < range.end) prefetch_neighbours(row + 2);
            grid.ranges(reach_of(row), [&](RowRange others) { from_bodies(row, others); });
        }
    }

    /// No gap is kept from a target, so that the nearest bodies can touch it.
    void from_target(const TcTarget& target) const {
        grid.ranges(disc(target.position, target.radius), [&](RowRange under) {
            const RowRange own = own_part_of(under);
            for (std::uint32_t row = own.begin; row < own.end; ++row) {
                const Vec2 offset = rows.position(row) - target.position;
                const float depth = target.radius + crowd.type_at(row).def.radius - length(offset);
                if (depth <= 0) continue;
                const float fleeing = saturate(dot(target.velocity, rows.direction(row)) / crowd.top_speed(row));
                push(row, normalize_or(offset, {1, 0}) * (depth * max_mass_ratio), 1 - fleeing);
            }
        });
    }
};

} // namespace

void write_exact_pressure(const TcCrowd& crowd, const Scene& scene, RowRange range, const RowList& deep,
                          Pressure<float>& pressure) {
    for (PerRow<float>* column : {&pressure.push_x, &pressure.push_y, &pressure.blockage})
        std::fill_n(column->data(), range.end - range.begin + 16, 0.0F);
    const ExactPressure exact{crowd, scene, range, pressure};
    for (const std::uint32_t row : deep)
        crowd.grid.small_ranges(exact.reach_of(row), [&](RowRange others) { exact.from_bodies(row, others); });
    exact.large_on_small();
    exact.all_on_large();
    for (const TcTarget& target : scene.targets)
        if (target.radius > 0) exact.from_target(target);
}

} // namespace tc
