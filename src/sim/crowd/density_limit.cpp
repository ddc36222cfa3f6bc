#include "sim/crowd/density_limit.h"

namespace totality {

void limit_density(Enemies& enemies, const SpatialGrid& grid) {
    const auto cull = [&](std::size_t begin, std::size_t end) {
        for (std::size_t row = begin; row < end; ++row)
            if (enemies.occupied(row) && !enemies.at(row).stage_boss) despawn(enemies, enemies.handle_at(row));
    };
    // Checking every `cell_limit`th row is enough: an overfull cell cannot fit between two of them.
    const auto cell_limit = static_cast<std::size_t>(max_bodies_per_square_metre * std::max(square(grid.cell()), 1.0F));
    for (std::size_t row = cell_limit; row < grid.small_count(); row += cell_limit) {
        const std::int32_t* first = grid.starts() + grid.cell_of()[row];
        cull(std::max(first[0] + cell_limit, row - cell_limit), std::min<std::size_t>(first[1], row + cell_limit));
    }
    cull(grid.small_count() + max_large_bodies, enemies.bodies.size());
}

} // namespace totality
