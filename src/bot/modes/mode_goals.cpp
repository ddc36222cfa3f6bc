#include "bot/modes/mode_goals.h"

namespace totality {

// One line for each mode. NAME_goals.cpp defines it.
// NOLINTBEGIN(readability-redundant-declaration): a unity build may have seen the definition already
const ModeGoals& goals_of_mode(const SurvivalView& status);
const ModeGoals& goals_of_mode(const DungeonView& status);
const ModeGoals& goals_of_mode(const DefenseView& status);
// NOLINTEND(readability-redundant-declaration)

const ModeGoals& mode_goals(const View& view) {
    return std::visit([](const auto& status) -> const ModeGoals& { return goals_of_mode(status); }, view.mode.status);
}

} // namespace totality
