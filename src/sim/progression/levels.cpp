#include "sim/progression/levels.h"

#include "sim/combat/trigger_events.h"

namespace totality {

std::int64_t level_cost(const LevelRules& rules, int level) {
    return rules.cost ? (*rules.cost)(LevelScope{level})
                      : rules.first_cost + std::int64_t{rules.cost_step} * (level - 1);
}

void count_kills(RunProgress& progress, std::span<const Death> deaths, const Catalog<EnemyDef>& defs) {
    progress.kills += std::ssize(deaths);
    for (const Death& death : deaths) progress.score = std::min(progress.score + defs[death.kind].score, max_tally);
}

void gain_levels(RunProgress& progress, std::int64_t collected, std::span<Player> players, const LevelRules& rules,
                 std::vector<TriggerEvent>& trigger_events, Events& events) {
    constexpr int max_per_tick = 100; // any remaining XP is spent in later ticks
    for (int gained = 0; gained < max_per_tick && progress.level < max_party_level &&
                         collected - progress.spent >= level_cost(rules, progress.level);
         ++gained) {
        progress.spent += level_cost(rules, progress.level++);
        for (std::size_t i = 0; i < players.size(); ++i) {
            ++players[i].pending_offers.levels;
            queue_trigger_event(trigger_events, players,
                                {TriggerEventKind::level,
                                 {PlayerId::at(i)},
                                 players[i].position,
                                 {static_cast<float>(progress.level)}});
        }
        events.emplace_back(event::LevelGained{});
    }
}

} // namespace totality
