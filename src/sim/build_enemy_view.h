/// The enemies' part of a View.
#pragma once

#include "sim/state.h"

namespace totality {

/// What the party can see.
struct ViewFilter {
    std::span<const Player> players;
    float radius;
    const ExploredMap* fog; ///< null if the stage has no fog of war

    bool is_explored(Vec2 point) const { return fog == nullptr || fog->explored_at(point) > 0.3F; }

    bool covers(Vec2 point, float size = 0) const {
        const Vec2 nearest = players.size() == 1 ? players.front().position : nearest_of_all(point);
        return length_squared(point - nearest) <= square(radius + size) && is_explored(point);
    }

    Vec2 nearest_of_all(Vec2 point) const {
        return std::ranges::min_element(
                   players, {}, [point](const Player& player) { return length_squared(point - player.position); })
            ->position;
    }
};

/// Fills the enemy columns and the distant enemies. In a very large horde, only those within the stage's view radius,
/// and elites, go into the columns.
void fill_enemy_view(const Enemies& enemies, const Content& content, const StageDef& stage, const ViewFilter& filter,
                     View& view);

} // namespace totality
