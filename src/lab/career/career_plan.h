/// Chooses a bot's next run and its purchases as a player would: it goes after the nearest unlocks, tries what is new,
/// and turns to something else after a failure.
#pragma once

#include "bot/bot.h"
#include "content/rules/meta_progress.h"
#include "sim/state.h"

namespace totality {

struct CareerPlan {
    RunConfig config; ///< without the profile's locks and meta upgrades
    BotConfig bot_config;
    bool endless = false;
    std::vector<Id<AchievementDef>> goals; ///< in order of priority
};

/// How often each achievement has been a run's first goal.
using GoalAttempts = std::map<std::uint16_t, int>;

/// `day` is for a daily run.
CareerPlan plan_career_run(const MetaProgress& progress, const GoalAttempts& attempts, int day, Random& random,
                           const Content& content);

/// The cheapest rank that can be bought, or once none is left, something for the next run. Null if there is neither.
Id<MetaUpgradeDef> next_purchase(const MetaProgress& progress, const Content& content);

} // namespace totality
