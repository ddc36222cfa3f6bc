#include "sim/progression/levels.h"

namespace totality {

void tally(Progress& progress, std::span<const Death> deaths, const Catalog<EnemyDef>& defs) {
    progress.kills += std::ssize(deaths);
    for (const Death& death : deaths)
        progress.score = std::min(progress.score + defs[death.kind].score, greatest_tally);
}

void gain_levels(Progress& progress, std::int64_t collected, std::span<Player> players, const LevelRules& rules,
                 FightQueues& queues, Events& events) {
    constexpr int most_in_a_tick = 100; // any remaining XP is spent in later ticks
    for (int gained = 0; gained < most_in_a_tick && progress.level < highest_level &&
                         collected - progress.spent >= level_cost(rules, progress.level);
         ++gained) {
        progress.spent += level_cost(rules, progress.level++);
        for (std::size_t i = 0; i < players.size(); ++i) {
            ++players[i].dues.levels;
            report(queues, players, {Occasion::level, {PlayerId::at(i)}, players[i].position});
        }
        events.emplace_back(event::LevelGained{});
    }
}

} // namespace totality
