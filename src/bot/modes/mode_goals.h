/// The bot's interface to a game mode: where to go, and what to shoot first.
#pragma once

#include "bot/goals.h"

namespace totality {

/// Every view must be of this mode.
class ModeGoals {
public:
    virtual ~ModeGoals() = default;

    /// With no goal, the bot only dodges and gathers gems.
    virtual std::optional<BotGoal> choose_goal(const BotContext& context) const = 0;
    /// The position of an enemy that must be killed before any other.
    virtual std::optional<Vec2> priority_target(const View& view) const = 0;
};

const ModeGoals& mode_goals(const View& view);

} // namespace totality
