/// The party's level and its tally. Everyone shares the experience, and each gets a choice of their own.
#pragma once

#include "sim/combat/arena.h"

namespace totality {

constexpr int highest_level = 1'000'000;

struct Progress {
    int level = 1;
    std::int64_t spent = 0; ///< the collected XP that has gone into levels
    std::int64_t kills = 0;
    std::int64_t score = 0;
    int boons = 0; ///< of the stage's, given so far

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::level>("level", {.min = 1, .max = highest_level}), field<&S::spent>("spent"),
                          field<&S::kills>("kills"), field<&S::score>("score"), field<&S::boons>("boons", {.min = 0})};
    }
};

/// The XP that it takes to leave `level`.
constexpr std::int64_t level_cost(const LevelRules& rules, int level) {
    return rules.first_cost + std::int64_t{rules.cost_step} * (level - 1);
}

void tally(Progress& progress, std::span<const Death> deaths, const Catalog<EnemyDef>& defs);

/// Every level that the XP collected pays for owes each player a choice.
void gain_levels(Progress& progress, std::int64_t collected, std::span<Player> players, const LevelRules& rules,
                 FightQueues& queues, Events& events);

} // namespace totality
