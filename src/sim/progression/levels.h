/// The party's level, kills and score. XP is shared, and each player gets their own level-up offer.
#pragma once

#include "protocol/event.h"
#include "sim/players/player.h"

namespace totality {

constexpr int max_party_level = 1'000'000;

struct RunProgress {
    int level = 1;
    std::int64_t spent = 0; ///< the collected XP that has gone into levels
    std::int64_t kills = 0;
    std::int64_t score = 0;
    int timed_buffs_granted = 0; ///< how many of the stage's timed buffs

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::level>("level", {.min = 1, .max = max_party_level}), field<&S::spent>("spent"),
                          field<&S::kills>("kills"), field<&S::score>("score"),
                          field<&S::timed_buffs_granted>("boons", {.min = 0})};
    }
};

/// The XP needed to go from `level` to the next.
std::int64_t level_cost(const LevelRules& rules, int level);

void count_kills(RunProgress& progress, std::span<const Death> deaths, const Catalog<EnemyDef>& defs);

/// Spends collected XP on levels. Each level queues an offer for every player.
void gain_levels(RunProgress& progress, std::int64_t collected, std::span<Player> players, const LevelRules& rules,
                 std::vector<TriggerEvent>& trigger_events, Events& events);

} // namespace totality
