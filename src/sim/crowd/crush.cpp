#include "sim/crowd/crush.h"

namespace totality {

void crush_heaps(Enemies& enemies, const Grid& grid) {
    const auto crush = [&](std::size_t begin, std::size_t end) {
        for (std::size_t row = begin; row < end; ++row)
            if (enemies.occupied(row) && !enemies.at(row).objective) despawn(enemies, enemies.handle_at(row));
    };
    // Checking every `cell_limit`th row is enough: an overfull cell cannot fit between two of them.
    const auto room = static_cast<std::size_t>(most_a_square_metre * std::max(square(grid.cell()), 1.0F));
    for (std::size_t row = room; row < grid.small_count(); row += room) {
        const std::int32_t* first = grid.starts() + grid.cell_of()[row];
        crush(std::max(first[0] + room, row - room), std::min<std::size_t>(first[1], row + room));
    }
    crush(grid.small_count() + most_large_bodies, enemies.bodies.size());
}

} // namespace totality
