#include "sim/director/horde_limit.h"

namespace totality {

void limit_horde(Director& director, Enemies& enemies, std::span<const Player> players, const Catalog<EnemyDef>& defs,
                 int limit) {
    director.limit = std::clamp(limit, min_horde_limit, director.limit);
    std::vector<std::pair<float, std::uint32_t>> by_distance;
    for (std::size_t row = 0; row < enemies.bodies.row_count(); ++row) {
        if (!enemies.occupied(row)) continue;
        if (const Enemy& enemy = enemies.at(row);
            enemy.group == SpawnGroup::horde && !enemy.stage_boss && defs[enemy.kind].rank == EnemyRank::common)
            by_distance.emplace_back(distance_to_party(players, enemies.bodies.position(row)),
                                     enemies.bodies.slot(row));
    }
    const auto excess = std::clamp<std::ptrdiff_t>(enemies.alive_count() - director.limit, 0, std::ssize(by_distance));
    const auto first_removed = by_distance.end() - excess;
    std::ranges::nth_element(by_distance, first_removed);
    // The order decides which slots are reused first, and `nth_element` leaves it to the standard library.
    std::ranges::sort(first_removed, by_distance.end(), {}, [](const auto& entry) { return entry.second; });
    for (auto removed = first_removed; removed != by_distance.end(); ++removed)
        despawn(enemies, enemies.bodies.handle_in(removed->second));
}

} // namespace totality
