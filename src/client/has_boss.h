/// Whether a boss is in the fight.
#pragma once

#include "content/content.h"
#include "protocol/view.h"

namespace totality {

inline bool has_boss(const View& view, const Content& content) {
    return std::ranges::any_of(
        view.elites, [&](const EliteView& elite) { return content.enemies[elite.kind].rank == EnemyRank::boss; });
}

} // namespace totality
