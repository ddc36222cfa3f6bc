/// Limits the work that the party's attacks can cause in one tick.
#pragma once

#include "sim/crowd/enemy_query.h"

namespace totality {

struct CombatBudget {
    /// Bounds the memory that any content can use in one tick. Once it is reached, further attacks hit nothing.
    static constexpr std::size_t max_targets_per_tick = 1U << 19U;

    /// The most effects that triggers and other effects run in one tick. Beyond it, they are skipped.
    static constexpr int max_steps_per_tick = 1 << 18;

    int steps = 0;
    std::size_t targets = 0; ///< enemies hit in this tick
    int casts = 0;           ///< weapons fired by effects in this tick

    bool is_out_of_targets() const { return targets >= max_targets_per_tick; }

    /// Calls `visit(row)` for each enemy that overlaps the shape and counts it, unless the limit has been reached.
    template <class Visit> void for_each_target(const EnemyQuery& enemy_query, const Capsule& shape, Visit visit) {
        if (is_out_of_targets()) return;
        enemy_query.within(shape, [&](std::size_t row) {
            ++targets;
            visit(row);
        });
    }
};

} // namespace totality
